<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/map/a5200">
    <file>engine.bin</file>
    <file>engine-moved.bin</file>
  </gresource>
</gresources>
