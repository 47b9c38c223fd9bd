<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.pacman_sdl.pacman</id>
  <name>Pac-Man SDL</name>
  <summary>Eat the dots and dodge the ghosts</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND Apache-2.0</project_license>
  <developer_name>The Pac-Man SDL contributors</developer_name>
  <description>
    <p>
      Clear the maze of dots while four ghosts hunt you, each in its own way, at the speeds and timings of the
      arcade game. Play with the keyboard or a gamepad.
    </p>
    <ul>
      <li>An adventure with new mazes and new ghosts</li>
      <li>A daily challenge, the same for every player</li>
      <li>A maze editor; mazes and rules are plain text files</li>
      <li>Replays, practice with rewind, and statistics</li>
    </ul>
  </description>
  <launchable type="desktop-id">pacman-sdl.desktop</launchable>
  <provides>
    <binary>pacman-sdl</binary>
    <binary>pacman-terminal</binary>
    <binary>pacman-server</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
