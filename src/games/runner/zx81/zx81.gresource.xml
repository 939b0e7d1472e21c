<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/runner/zx81">
    <file>art.json</file>
    <file>engine.bin</file>
    <file>engine-moved.bin</file>
    <file>sized/engine.bin</file>
    <file>sized/engine-moved.bin</file>
  </gresource>
</gresources>
