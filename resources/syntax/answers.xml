<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE language>
<language name="Flex Answers" section="Sources" version="1" kateversion="5.62" extensions="*.answers" license="MIT">
  <highlighting>
    <contexts>
      <context name="Answers" attribute="Normal" lineEndContext="#stay">
        <DetectSpaces/>
        <RegExpr attribute="Comment" String="(#|code\s|parsewright-answers\s).*" firstNonSpace="true"/>
        <RegExpr attribute="Rule" String="rule\s" firstNonSpace="true" context="Pattern"/>
        <RegExpr attribute="Keyword" String="(in|on|give|skip|fail|reject|begin|push|pop|keep|unread|through)(?!\S)"/>
        <RegExpr attribute="Literal" String="'(\\.|[^'])+'|&quot;(\\.|[^&quot;])*&quot;"/>
        <RegExpr attribute="Normal" String="\S+"/>
      </context>
      <context name="Pattern" attribute="Literal" lineEndContext="#pop"/>
    </contexts>
    <itemDatas>
      <itemData name="Normal" defStyleNum="dsNormal"/>
      <itemData name="Comment" defStyleNum="dsComment"/>
      <itemData name="Rule" defStyleNum="dsKeyword"/>
      <itemData name="Keyword" defStyleNum="dsDataType"/>
      <itemData name="Literal" defStyleNum="dsPreprocessor"/>
    </itemDatas>
  </highlighting>
  <general>
    <comments>
      <comment name="singleLine" start="#"/>
    </comments>
  </general>
</language>
