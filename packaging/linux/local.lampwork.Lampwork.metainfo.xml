<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.lampwork.Lampwork</id>
  <name>Lampwork</name>
  <summary>Edit GLSL shaders live, and see what they compute</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Lampwork is a shader workbench with live panes for all five OpenGL stages, an inspector bound to the
      uniforms, and a probe that shows every value behind a pixel.
    </p>
    <p>It comes with a course on lighting and tessellation, practice exercises, and offline grading for a class.</p>
  </description>
  <launchable type="desktop-id">lampwork.desktop</launchable>
  <provides>
    <binary>lampwork</binary>
    <mediatype>application/x-lampwork-preset</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.1.0" date="2027-01-04"/>
  </releases>
</component>
