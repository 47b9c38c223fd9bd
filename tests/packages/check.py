#!/usr/bin/python3 -B
"""Tries the source, the .deb and the Windows zip on clean systems (docs/installing.md). Run it as root on Debian.

    tests/packages/check.py [source] [deb] [windows]

OPT, VARIANT and WINDOWS_LIBRARIES in the environment reach each make.
"""

import json
import os
import pty
import re
import shutil
import subprocess
import sys
import time
import unittest
import zipfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))
from harness import ROOT, Game, WindowTest, wait_until  # noqa: E402
from score_server import Server, today  # noqa: E402
from test_daily import open_daily, play_briefly  # noqa: E402

RESULTS = ROOT / "build/package-checks"
BUILD_SETTINGS = [f"{name}={os.environ[name]}" for name in ("OPT", "VARIANT") if name in os.environ]


def run(*command, **options):
    """Returns what it printed, which also goes to the log."""
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    with (RESULTS / "commands.log").open("a") as log:
        print("$", *command, "\n" + done.stdout, file=log)
    assert done.returncode == 0, f"{command} ended with status {done.returncode}:\n{done.stdout[-4000:]}"
    return done.stdout


def build(package):
    return ROOT / run("make", "-s", "-C", ROOT, package).splitlines()[-1]


class FreshDebian:
    """A minimal system of this machine's release, from this machine's archives."""

    def __init__(self, folder):
        self.folder = folder
        archives = run(ROOT / "tools/packaging/apt-sources.sh").splitlines()
        mirror, release = archives[0].split()
        run("unshare", "--mount", "debootstrap", "--variant=minbase", release, folder, mirror)
        (folder / "etc/apt/sources.list").write_text("".join(f"deb {archive} main\n" for archive in archives))
        (folder / "etc/dpkg/dpkg.cfg.d/throwaway").write_text("force-unsafe-io\n")
        shutil.copy("/etc/hosts", folder / "etc")
        self.run("apt-get update")

    def command(self, script, user="root"):
        """Its mounts and its processes end with it."""
        enter = 'mount --rbind /dev "$0/dev" && exec chroot "$0" "$@"'
        isolate = "unshare", "--pid", "--kill-child", f"--mount-proc={self.folder}/proc", "sh", "-c", enter
        login = "runuser", "--login", "--whitelist-environment=DISPLAY,SDL_AUDIODRIVER", user, "--command", script
        return [*isolate, self.folder, *login]

    def run(self, script, user="root"):
        return run(*self.command(script, user))

    def install(self, packages):
        self.run(f"DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends {packages}")


class PackageCheck(WindowTest):
    def start(self, command, environment=None):
        """The window belongs to some process that the command starts."""
        game = Game(self.display, self.home, command[1:], program=command[0], environment=environment)
        self.addCleanup(game.kill)

        def search():
            game.assert_running()
            return self.display.run("xdotool", "search", "--name", "^Pearlwake - ", check=False)

        game.window = wait_until(search, "the window")
        game.focus()
        game.wait_for("Title")
        return game

    def scores(self):
        return self.query("SELECT score, can_continue FROM games")

    def photograph(self, game, name):
        time.sleep(2)  # for the fade, and for Wine to prepare its first frame
        game.picture().save(RESULTS / f"{name}.png")

    def check_source(self):
        debian = FreshDebian(self.home / "root")
        debian.install("git make")
        run("git", "clone", "--bare", ROOT.as_uri(), debian.folder / "srv/pearlwake.git")
        debian.run("git clone file:///srv/pearlwake.git")
        make = " ".join(["make -C pearlwake", *BUILD_SETTINGS])
        debian.run(f"{make} test")
        self.user_folder = debian.folder / "root/.local/share/pearlwake"
        game = self.start(debian.command(f"{make} run"))
        play_briefly(game, self.scores)
        self.photograph(game, "source")

    def check_deb(self):
        package = build("deb")
        run("lintian", "--fail-on", "error", package)
        run("desktop-file-validate", *ROOT.glob("build/deb/usr/share/applications/*"))
        run("appstreamcli", "validate-tree", "--no-net", ROOT / "build/deb")

        debian = FreshDebian(self.home / "root")
        shutil.copy(package, debian.folder / "tmp")
        debian.install(f"/tmp/{package.name}")
        debian.run("useradd --create-home player")
        debian.run("pearlwake simulate --games 1 && pearlwake-terminal --version && pearlwake-server --version", "player")
        debian.install("libglib2.0-bin")  # gio starts a desktop entry as an applications menu does
        self.user_folder = debian.folder / "home/player/.local/share/pearlwake"
        menu = "gio launch /usr/share/applications/pearlwake.desktop && sleep infinity"
        game = self.start(debian.command(menu, "player"))

        game.choose_on_title("My mazes folder")
        own_maze = self.user_folder / "mazes/level.txt"
        wait_until(own_maze.exists, "the player's level.txt")
        debian.run("test -w .local/share/*/mazes/*", "player")
        self.photograph(game, "deb-title")
        game.press("Escape", "Prior")
        play_briefly(game, self.scores)
        self.photograph(game, "deb")
        self.assertEqual(debian.folder / self.query("SELECT maze_file FROM games")[0][0].lstrip("/"), own_maze)

    def check_windows(self):
        folder = self.home / "Мои игры 遊戲"
        with zipfile.ZipFile(build("windows")) as package:
            package.extractall(folder)
        [program] = folder.glob("*/pearlwake.exe")
        headers = run("x86_64-w64-mingw32-objdump", "-p", program)
        self.assertIn("(Windows GUI)", headers)
        self.assertNotRegex(headers, r"DLL Name: (lib|SDL)")

        wine = {"WINEPREFIX": str(self.home / "wine é"), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": "mscoree,mshtml="}
        wine |= {"DISPLAY": self.display.name, "LC_ALL": "C.UTF-8"}
        environment = os.environ | wine
        self.addCleanup(subprocess.run, ["wineserver", "--kill"], env=environment)
        subprocess.run(["wineboot"], env=environment, stderr=subprocess.DEVNULL, check=True)

        replays = sorted(shutil.copytree(ROOT / "tests/samples/replays", folder / "записи игр").iterdir())
        self.assertTrue(replays)
        for replay in replays:
            verdict = json.loads(run("wine", program, "replay", replay, "--verify", "--json", env=environment))
            self.assertEqual((verdict["valid"], verdict["score"]), (True, json.loads(replay.read_text())["score"]))

        screen, console = pty.openpty()
        typed = ["wine", "cmd", "/c", "pearlwake.exe", "check", "нет.txt"]
        subprocess.run(typed, cwd=program.parent, env=environment, stdin=console, stdout=console, stderr=console)
        os.set_blocking(screen, False)
        self.assertIn("нет.txt", re.sub(r"\x1b\[.*?[A-Za-z]", "", os.read(screen, 65536).decode()))

        run("make", "-s", "-C", ROOT, "pearlwake-server")
        [roaming] = self.home.glob("wine*/drive_c/users/*/AppData/Roaming")
        self.user_folder = roaming / "pearlwake"
        sound = self.home / "sound.raw"
        with Server(self.home) as server:
            self.write(self.user_folder / "settings.toml", f'server_address = "{server.url}"\neffects_volume = 0\n')
            game = self.start(["wine", program], wine | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound)})
            self.photograph(game, "windows-title")
            open_daily(game)
            score = play_briefly(game, self.scores)
            self.photograph(game, "windows")
            game.press("Escape", until="Paused")
            game.press("Up", "Return", until="Daily")
            self.assertEqual(wait_until(lambda: server.board(today()), "the score")[0]["score"], score)
            self.photograph(game, "windows-daily")
        self.assertGreater(len(set(sound.read_bytes())), 200, "no music was played")


if __name__ == "__main__":
    if os.geteuid() != 0:
        sys.exit("These checks make fresh systems, so they need root.")
    RESULTS.mkdir(parents=True, exist_ok=True)
    subprocess.run([ROOT / "tools/setup.sh", "install", "build", "test", "package-checks"], check=True)
    names = [f"PackageCheck.check_{name}" for name in sys.argv[1:] or ("source", "deb", "windows")]
    unittest.main(argv=[sys.argv[0], "--verbose", *names])
