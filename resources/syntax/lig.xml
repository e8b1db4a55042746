<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Lean Parser Generator" section="Sources" version="1" kateversion="5.62" extensions="*.lig" license="MIT">
  <highlighting>
    <contexts>
      <context name="Grammar" attribute="Normal" lineEndContext="#stay">
        <IncludeRules context="Comments"/>
        <RegExpr attribute="Directive" String="%lexer\s*\{" context="Lexer"/>
        <RegExpr attribute="Directive" String="%%|%\w+"/>
        <RegExpr attribute="Rule" String="[\w']+(?=\s*::)"/>
        <StringDetect attribute="Operator" String="::" context="Type"/>
        <RegExpr attribute="Binder" String="[\w']+(?=\s*=)"/>
        <RegExpr attribute="Directive" String="\w+(?=\()"/>
        <RangeDetect attribute="Type" char="&lt;" char1="&gt;"/>
        <DetectChar attribute="Operator" char="|"/>
        <DetectChar attribute="Lean" char="{" context="Lean"/>
        <DetectIdentifier/>
      </context>
      <context name="Type" attribute="Type" lineEndContext="#pop">
        <IncludeRules context="Comments"/>
      </context>
      <context name="Lexer" attribute="Normal" lineEndContext="#stay">
        <IncludeRules context="Comments"/>
        <RegExpr attribute="Directive" String="rule\s+[\w']+\s*\{" context="Lexer"/>
        <RegExpr attribute="Directive" String="(let|as|skip|enter|leave|eof)(?![\w'])|↓|↱|ε"/>
        <RegExpr attribute="Literal" String="'(\\.|[^'\\])+'|&quot;(\\.|[^&quot;\\])*&quot;"/>
        <RegExpr attribute="Operator" String="=&gt;|[|*+?]"/>
        <DetectChar attribute="Lean" char="{" context="Lean"/>
        <DetectChar attribute="Directive" char="}" context="#pop"/>
        <DetectIdentifier/>
      </context>
      <context name="Lean" attribute="Lean" lineEndContext="#stay">
        <DetectChar attribute="Lean" char="{" context="Lean"/>
        <DetectChar attribute="Lean" char="}" context="#pop"/>
      </context>
      <context name="Comments" attribute="Normal" lineEndContext="#stay">
        <RegExpr attribute="Comment" String="--.*"/>
        <StringDetect attribute="Comment" String="/-" context="Comment"/>
      </context>
      <context name="Comment" attribute="Comment" lineEndContext="#stay">
        <StringDetect attribute="Comment" String="-/" context="#pop"/>
      </context>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Directive" defStyleNum="dsDataType"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Binder" defStyleNum="dsVariable"/>
      <itemData name="Type" defStyleNum="dsDecVal"/>
      <itemData name="Operator" defStyleNum="dsKeyword"/>
      <itemData name="Literal" defStyleNum="dsPreprocessor"/>
      <itemData name="Lean" defStyleNum="dsFunction"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="--"/>
      <comment name="multiLine" start="/-" end="-/"/>
    </comments>
  </general>
</language>
