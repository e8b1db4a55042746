<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parsewright.Parsewright</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Parsewright</name>
  <summary>Write, debug and export grammars</summary>
  <description>
    <p>
      Parsewright is a workbench for grammars. It shows a grammar's automaton, explains its conflicts, and steps
      forward and back through a parse. It rewrites and tests trees, and has lessons and exercises on LR parsing.
    </p>
    <p>
      It opens Bison, REx, Hermes, TMeta and textbook grammars, and exports parsers in C++, C, Python, Java,
      JavaScript, WebAssembly and Lean.
    </p>
  </description>
  <launchable type="desktop-id">org.parsewright.Parsewright.desktop</launchable>
  <provides>
    <binary>parsewright</binary>
    <binary>parsewright-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
