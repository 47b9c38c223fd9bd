"""make install into a temporary prefix. tests/packages/check.py has the slow checks."""

import subprocess

from harness import ROOT, WindowTest


def files_under(folder):
    return {str(path.relative_to(folder)) for path in folder.rglob("*") if path.is_file()}


class InstallTest(WindowTest):
    def make(self, *arguments):
        """Under `make test`, the environment passes on the build's settings, so nothing is compiled again."""
        done = subprocess.run(["make", "-C", ROOT, *arguments], capture_output=True, text=True, close_fds=False)
        self.assertEqual(done.returncode, 0, done.stderr)

    def test_an_install_can_be_moved_played_and_removed(self):
        self.make("install", f"DESTDIR={self.home}/a stage", "PREFIX=/opt/game")
        prefix = (self.home / "a stage/opt/game").rename(self.home / "Мои игры")
        commands = "pearlwake", "pearlwake-server", "pearlwake-terminal"
        self.assertEqual(files_under(prefix / "bin"), set(commands))
        expected = {f"man/man6/{command}.6" for command in commands} | {
            "applications/pearlwake.desktop",
            "icons/hicolor/256x256/apps/pearlwake.png",
            "metainfo/game.pearlwake.pearlwake.metainfo.xml",
            "doc/pearlwake/library-licences.txt",
            "pearlwake/assets/fonts/PressStart2P-LICENSE.txt",
            "pearlwake/assets/fonts/WenQuanYiMicroHei.ttc",
            "pearlwake/assets/fonts/WenQuanYiMicroHei-LICENSE.txt",
        }
        self.assertLessEqual(expected, files_under(prefix / "share"))
        self.assertIn("pearlwake simulate", (prefix / "share/man/man6/pearlwake.6").read_text())

        game = self.launch(program=prefix / "bin/pearlwake")
        game.press("space", until="Play")
        self.assertEqual((game.quit(), game.messages()), (0, ""))

        # Under the prefix ~/.local, the player's files lie among the installed ones.
        (prefix / "share/pearlwake/games.sqlite").touch()
        self.make("uninstall", f"PREFIX={prefix}")
        self.assertEqual(files_under(prefix), {"share/pearlwake/games.sqlite"})
