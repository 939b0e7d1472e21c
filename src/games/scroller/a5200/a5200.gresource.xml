<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/scroller/a5200">
    <file>art.json</file>
    <file>engine.bin</file>
    <file>engine-moved.bin</file>
    <file>deep/engine.bin</file>
    <file>deep/engine-moved.bin</file>
  </gresource>
</gresources>
