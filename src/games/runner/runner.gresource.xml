<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/runner">
    <file>sounds.json</file>
    <file alias="sample.tilespool">runner.tilespool</file>
  </gresource>
</gresources>
