<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/dungeon">
    <file>definitions.json</file>
    <file>sounds.json</file>
    <file alias="sample.tilespool">dungeon.tilespool</file>
  </gresource>
</gresources>
