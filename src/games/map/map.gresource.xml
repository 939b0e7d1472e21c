<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/app/tilespool/map">
    <file alias="sample.tilespool">map.tilespool</file>
  </gresource>
</gresources>
