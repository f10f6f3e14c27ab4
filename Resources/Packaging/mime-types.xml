<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-quire-sketchbook">
    <comment>Quire sketchbook</comment>
    <icon name="quire"/>
    <glob pattern="*.quire"/>
  </mime-type>
  <mime-type type="application/x-caml">
    <comment>Core Animation scene</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.caml"/>
  </mime-type>
  <mime-type type="application/x-tendies">
    <comment>Animated iOS wallpaper</comment>
    <sub-class-of type="application/zip"/>
    <glob pattern="*.tendies"/>
  </mime-type>
</mime-info>
