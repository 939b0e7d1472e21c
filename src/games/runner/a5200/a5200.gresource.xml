<gresources><gresource prefix="/app/tilespool/runner"><file>empty.json</file></gresource></gresources>
