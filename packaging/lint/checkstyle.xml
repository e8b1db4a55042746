<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN" "configuration_1_3.dtd">
<module name="Checker">
  <property name="charset" value="UTF-8"/>
  <module name="FileTabCharacter"/>
  <module name="NewlineAtEndOfFile"/>
  <module name="SuppressWarningsFilter"/>
  <!-- An export indents the runtime by four. -->
  <module name="LineLength">
    <property name="max" value="130"/>
    <property name="ignorePattern" value='^ *".*",$'/>
  </module>
  <module name="RegexpSingleline"><property name="format" value="\s+$"/></module>
  <!-- It declares, for the runtime to compile, what are constants in an export. -->
  <module name="BeforeExecutionExclusionFileFilter">
    <property name="fileNamePattern" value="runtimes/java/Grammar\.java$"/>
  </module>
  <module name="TreeWalker">
    <module name="SuppressWarningsHolder"/>

    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"><property name="format" value="^[a-z][a-zA-Z0-9]*(_\d+)?$"/></module>
    <module name="ParameterName"/>
    <module name="StaticVariableName"/>
    <module name="TypeName"/>

    <module name="AvoidStarImport"><property name="allowStaticMemberImports" value="true"/></module>
    <module name="IllegalImport"/>
    <module name="RedundantImport"/>
    <module name="UnusedImports"/>

    <module name="ArrayTypeStyle"/>
    <module name="EmptyBlock"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsAvoidNull"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="FinalClass"/>
    <module name="GenericWhitespace"/>
    <module name="HideUtilityClassConstructor"/>
    <module name="MethodLength"><property name="max" value="60"/></module>
    <module name="MethodParamPad"/>
    <module name="ModifierOrder"/>
    <module name="NeedBraces"/>
    <module name="NoWhitespaceBefore"/>
    <module name="OneStatementPerLine"/>
    <module name="OperatorWrap"/>
    <module name="ParameterAssignment"/>
    <module name="ParameterNumber"/>
    <module name="ParenPad"/>
    <module name="RightCurly"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="UpperEll"/>
    <module name="WhitespaceAround"/>
  </module>
</module>
