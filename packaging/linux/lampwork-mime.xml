<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-lampwork-preset">
    <comment>Lampwork preset</comment>
    <comment xml:lang="ko">Lampwork 프리셋</comment>
    <sub-class-of type="application/json"/>
    <icon name="lampwork"/>
    <glob pattern="*.lamp"/>
  </mime-type>
</mime-info>
