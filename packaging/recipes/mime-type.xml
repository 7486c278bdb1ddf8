  <mime-type type="$mime">
    <comment>$name</comment>
    <icon name="facedown"/>
    <glob pattern="*$suffix"/>
  </mime-type>
