<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-courtpiece">
    <comment>Court Piece record</comment>
    <sub-class-of type="application/json"/>
    <icon name="courtpiece"/>
    <glob pattern="*.courtpiece"/>
  </mime-type>
</mime-info>
