<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.pearlwake.pearlwake</id>
  <name>Pearlwake</name>
  <summary>Gather the pearls and dodge the hunters</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1 AND Apache-2.0</project_license>
  <developer_name>The Pearlwake contributors</developer_name>
  <description>
    <p>
      Steer a small submarine through a reef, gather its pearls and outwit the creatures that want them back.
      Play with the keyboard or a gamepad.
    </p>
    <ul>
      <li>An adventure with new mazes and new hunters</li>
      <li>A daily challenge, the same for every player</li>
      <li>A maze editor; mazes and rules are plain text files</li>
      <li>Replays, practice with rewind, and statistics</li>
    </ul>
  </description>
  <launchable type="desktop-id">pearlwake.desktop</launchable>
  <provides>
    <binary>pearlwake</binary>
    <binary>pearlwake-terminal</binary>
    <binary>pearlwake-server</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
