<?xml version="1.0" encoding="UTF-8"?>
<!-- .cfg, .gr and .bmx also name other kinds of file, so they are not claimed. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-parsewright-grammar">
    <comment>Parsewright grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pwg"/>
  </mime-type>
  <mime-type type="text/x-parsewright-tests">
    <comment>Parsewright tests</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pwtest"/>
  </mime-type>
  <mime-type type="text/x-parsewright-exercise">
    <comment>Parsewright exercise</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.pwexercise"/>
  </mime-type>
  <mime-type type="text/x-parsewright-fold">
    <comment>FOLD rules</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.fold"/>
  </mime-type>
  <mime-type type="text/x-bnf">
    <comment>BNF grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.bnf"/>
  </mime-type>
  <mime-type type="text/x-ebnf">
    <comment>EBNF grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.ebnf"/>
  </mime-type>
  <mime-type type="text/x-yacc">
    <comment>Yacc grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.y"/>
    <glob pattern="*.yy"/>
  </mime-type>
  <mime-type type="text/x-hermes-grammar">
    <comment>Hermes grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.hgr"/>
    <glob pattern="*.zgr"/>
  </mime-type>
  <mime-type type="text/x-tmeta">
    <comment>TMeta grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tmeta"/>
  </mime-type>
  <mime-type type="text/x-lig">
    <comment>Lean parser grammar</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lig"/>
  </mime-type>
</mime-info>
