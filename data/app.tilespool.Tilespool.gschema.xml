<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <enum id="app.tilespool.Tilespool.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="app.tilespool.Tilespool" path="/app/tilespool/Tilespool/">
    <key name="style" enum="app.tilespool.Tilespool.Style">
      <default>'system'</default>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
    </key>
    <key name="default-width" type="i">
      <range min="0" max="16384"/>
      <default>1280</default>
    </key>
    <key name="default-height" type="i">
      <range min="0" max="16384"/>
      <default>800</default>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
    </key>
    <!-- Of the divider beside the preview. -->
    <key name="position" type="i">
      <range min="0" max="16384"/>
      <default>0</default>
    </key>
    <key name="position-set" type="b">
      <default>false</default>
    </key>
    <!-- 0 is the ZX81, and 1 the Atari 5200. -->
    <key name="machine" type="i">
      <range min="0" max="1"/>
      <default>0</default>
    </key>
    <!-- Whether the ZX81 is an expanded one. -->
    <key name="add-ons" type="b">
      <default>false</default>
    </key>
    <!-- Whether an Atari computer takes the 5200's place in the preview. -->
    <key name="computer" type="b">
      <default>false</default>
    </key>
    <key name="show-grid" type="b">
      <default>true</default>
    </key>
    <!-- The panes. Rooms have the dungeon view, so their list starts folded. -->
    <key name="show-list" type="b">
      <default>true</default>
    </key>
    <key name="show-room-list" type="b">
      <default>false</default>
    </key>
    <key name="show-side" type="b">
      <default>true</default>
    </key>
    <key name="show-preview" type="b">
      <default>true</default>
    </key>
    <key name="show-problems" type="b">
      <default>true</default>
    </key>
    <!-- The paths of the user's ROMs, or empty. -->
    <key name="firmware-zx81" type="ay">
      <default>b''</default>
    </key>
    <key name="firmware-5200" type="ay">
      <default>b''</default>
    </key>
    <key name="show-traps" type="b">
      <default>true</default>
    </key>
  </schema>
</schemalist>
