<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.custompuzzle.CustomPuzzle</id>
  <name>Custom Puzzle</name>
  <summary>Turn your photos into puzzles</summary>
  <developer_name>The Custom Puzzle contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Custom Puzzle turns any photo into a puzzle, and has five more family games: Jigsaw,
      Fragments, Sudoku, White Rabbit and Millionaire. Teachers can write or import their own
      questions, and a class or a party can play together on their phones.
    </p>
    <p>It works offline, and a family or classroom can share a ranking on a server of its own.</p>
  </description>
  <launchable type="desktop-id">custom-puzzle.desktop</launchable>
  <icon type="stock">custom-puzzle</icon>
  <categories>
    <category>Game</category>
    <category>LogicGame</category>
  </categories>
  <provides>
    <binary>custom-puzzle</binary>
    <binary>custom-puzzle-cli</binary>
    <mediatype>image/jpeg</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-29"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
