<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ActionTable</name>
    <message>
        <source>shift, and go to state %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go to state %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>report an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tokens after it decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>; or </source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ActionTasks</name>
    <message>
        <source>The stack is “%1”, and the input “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %1 is still to come.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %1, “%2”, is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %1 is one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends with “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 actions on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the %1 parser do next? Give each action, until it accepts or finds an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack: %1
Input: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is on top of the stack, and %2 is next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is both on top of the stack and next in the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 on top of the stack, %2 cannot come next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the symbol on top of the stack can be replaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state on top has the kernel %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has no action on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action is shift, reduce and a production of the grammar, accept or error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the table, but loses the conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leads to the state that you called %1 before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You called another state %1 before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an action on each line: a production, match, accept or error. The top of the stack is at the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token on top of the stack must match the next one of the input. A nonterminal there is replaced by the right side that the table gives for that token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a conflict it shifts, or else reduces by the earliest production.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an action on each line: shift or s5, reduce A -&gt; a or r2, accept, or error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the stack through the automaton. Shift if the state has a dot before the next token; reduce if it has a finished item that this token may follow.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no, but precedence settles it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>too many</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>answers needs --lexer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print FIRST and FOLLOW of each rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the productions, and the LR or LL(1) table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the LR table is safe, and say whether it finds every tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--compare takes two of lr0, slr, lalr, pager, ielr and lr1, as in lr1,lalr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put two LR methods side by side: the states that merge, and the conflicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--json does not go with --compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar. Its ending tells its format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use this algorithm, not the grammar&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at up to K tokens where one does not decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under LL, try the alternatives in turn where lookahead does not decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from this rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number the states and name the symbols as this does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Flex lexer of the grammar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one argument too many: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not end as a grammar does: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--backtrack goes with --algorithm ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--lookahead takes a number from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cause %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other conflicts with this cause: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1, on %2:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest way there: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached, if earlier conflicts go its way, by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text was found that the lexer turns into these tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (as the parser does)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>   or   </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1 (conflicts left: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The notation to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes a number from 1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the rightmost derivation, with handles and viable prefixes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print N sentences, not 10.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a shortest sentence for each production instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no more were found among sentences of up to %1 tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another grammar, of any format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare sentences of up to N tokens, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only in %1: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs an LR algorithm; add --algorithm ielr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no rule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--state takes a number from 0 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lookahead of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--why goes together with --first, --follow or --state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gives no LR parser to compare with; check it by itself to see why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflicts added: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflicts removed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain each conflict, with examples and fixes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print what each precedence declaration decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the conflicts added and removed since this version of the grammar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rules that put this token in a set. $ is the end of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For --why: the rule&apos;s FIRST set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For --why: the rule&apos;s FOLLOW set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For --why: the lookaheads of the state&apos;s items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a main function that works as the parse command does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the parser write its steps to standard error, as XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --target c: write G.tab.c and G.tab.h, in place of Bison&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry this set of the grammar&apos;s actions, or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add these FOLD passes and functions. GRAMMAR may then be left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Lean: set a module&apos;s name or place, such as module_prefix=My.Project. With --yacc: set a directive or a %define variable, such as output=parse.c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not from an export, so it is left alone; move it, or choose another folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no pass &quot;%1&quot;; the rules have: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The FOLD rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to print the tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop after this pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print only errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as a call of one of their functions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tree has more than the %1 nodes that svg can lay out; use --format dot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exercise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder with a file of answers from each student.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no answers in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>INPUT is a list of tokens, by name or in Hermes&apos;s JSON, or a yydebug log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file, or - for standard input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report a grammar&apos;s problems, states and conflicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say whether a grammar is LL(1), LR(0), SLR(1), LALR(1) and LR(1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a grammar with its rules rewritten for the same language.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parse an input and print its tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print each step of the lexer and the parser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print an input&apos;s leftmost or rightmost derivation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a grammar&apos;s shortest sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a shortest sentence that only one of two grammars has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parse an input, run FOLD rules on its tree and print the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a function of FOLD rules and print its result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run files of tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a folder of answers to an exercise, as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a parser that needs no library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a page about a grammar, or a worksheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print a grammar in another notation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the outline of an answer for each Flex action that needs one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: parsewright-cli COMMAND GRAMMAR ...

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
parsewright-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not lay out the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the tree of the rules as written, not the one that arrows shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --format xml, put each element on a line of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on after a syntax error, by the fewest insertions and deletions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only recognise the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--indent needs --format xml</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to print the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the run has more than the %1 steps that can be traced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the report would replace %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a trace of this file, or of standard input for -.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the tables blank, and write the answers to FILE-key.html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name the page to write, as in -o report.html</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the tests reach %2 of %3 productions
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the tests fire %2 of %3 rules
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: outputs accepted: %2; tests added: %3
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found no test; in a folder, the names of test files end in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 tests passed
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of tests, or folders that hold them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the results as JUnit XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite each expectation that differs from the output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the productions and rules that no test reaches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a test for each production that none reaches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The transformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--apply is missing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Comparing</name>
    <message>
        <source>%1: states %2, conflicts %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No states merge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups of states that merge: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither has a conflict that the other avoids.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>The languages differ: each has a sentence that the other lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammars are too large to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The languages differ. Up to length %1, every sentence of %2 is also one of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to length %1, the two grammars have the same sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Longer ones are too many to compare.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Converting</name>
    <message>
        <source>The copy will differ from this grammar:

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors before you save it in another format.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CopyAs</name>
    <message>
        <source>There is nothing to copy until the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At most %L1 cells can be copied. Filter the table, or shorten the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DerivationText</name>
    <message>
        <source>Leftmost derivation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rightmost derivation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentential form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Handle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viable prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parse tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start symbol, each step replaces the leftmost nonterminal. A top-down parser chooses the productions in this order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start symbol, each step replaces the rightmost nonterminal. An LR parser reduces by the same productions, from the last to the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leftmost nonterminal is %1. It becomes %2, which is underlined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rightmost nonterminal is %1. It becomes %2, the handle, which is underlined. An LR parser reduces it when its stack is the viable prefix %3, which is overlined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has an error, so it has no derivation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DfaText</name>
    <message>
        <source>(host code)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(error)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(start)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiagramExport</name>
    <message>
        <source>Save Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>&amp;Calculator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Textbook Expressions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dangling Else</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON in T&amp;Meta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON in &amp;Lean Parser Generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Queries in REx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formulas in &amp;Hermes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings File in &amp;Yacc and Flex</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Compiler in &amp;FOLD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Words: Functions in FOLD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Te&amp;xtbook</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExpressionText</name>
    <message>
        <source>Thompson&apos;s construction takes characters, classes, choices and repeats, but no look-around, anchor, back-reference, lazy repeat, difference or trailing context.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(other)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has no tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, as they are not plain regular expressions: %1. </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar&apos;s own lexer has other rules for which token wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Grammars (%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell the format of %1. A grammar&apos;s name ends in one of: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 names no grammar that could be found. Open a grammar first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLD rules (*.fold);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open FOLD Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Lexer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tests (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the input that you typed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1. Replace its changes with yours?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Another program may have changed it. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flex lexers (*.l *.ll);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot make the folder %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not valid %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FillingText</name>
    <message>
        <source>%1 Under %2 there is an entry already: a conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cell has two entries, so %1 can parse with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One cell has several entries, so the grammar is not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 cells have several entries, so the grammar is not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is full, and an empty cell is an error. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each state gives a row. Its edges become shifts and gotos, and its items with the dot at the end become reductions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes to I%3 on the token %2, so the parser shifts it: s%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes to I%3 on the nonterminal %2, so after a reduction to %2 the parser goes to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, so at the end of the input the parser accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds %2, which is complete, so the parser reduces by production %3 %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whatever comes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on FOLLOW(%1) = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on the item&apos;s lookaheads, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the shift wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reduction wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and groups to the right, so %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and groups to the left, so %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and is not associative, so %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 binds tighter than %2, so %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 binds looser than %2, so %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under %1, an ordered choice decides for its earlier alternative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedence decides: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell says which production to choose for a nonterminal when a token comes next. Each production goes under the tokens that it can begin with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nonterminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes under %2, the tokens of FIRST(%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can derive the empty string, so it goes under FOLLOW(%2) = %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GrammarTasks</name>
    <message>
        <source>Try to derive “%1” by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar accepts “%1”, and should not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rules derive more than the language has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar rejects “%1”, and should not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After “%1”: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar is not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has an error on line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair a grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar must accept and reject these strings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it as a .%1 file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token must choose among a rule&apos;s alternatives. Turn left recursion into right recursion, and factor out what alternatives begin with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each kind of phrase a rule, and each level of precedence its own. Start from the shortest strings, and let recursion make the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its rules must be %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>DFA to minimal DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At first, states are grouped only by whether they accept, and what.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No character splits a group any more, so no text tells the states of a group apart. Each group becomes one state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimal DFA has %1, where the DFA had %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States that no text tells apart can be one. They are found by splitting groups of states until nothing splits. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimal DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes nowhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes into group %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group %1 splits, because on %2 its states part: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is alone in its group, so it stays. Its moves lead to the states that stand for their groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands for all of %2, and has the moves that they share.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>Mend the grammar&apos;s errors before you make a handout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key goes into %1, which exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is still being parsed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include a &amp;Trace of the Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Worksheet and Key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Run as &amp;PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Productions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsing &amp;Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;race</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ItemTasks</name>
    <message>
        <source>One of its lookaheads is no token of the grammar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an item on each line, with its lookaheads after a comma: A -&gt; a . B, c $</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write an item on each line: A -&gt; a . B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For an item A → α • B β with the lookahead a, add B → • γ for each production of B, with the lookaheads FIRST(β a). Repeat until nothing is new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wherever a dot is before a nonterminal, add each of its productions with the dot at the left. Repeat until nothing is new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state begins with a line such as “state 0”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is neither a production of the grammar with a dot in it, nor an arrow such as “on a go to 1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow on %1 is missing from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An arrow is missing from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each symbol that follows a dot has an arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There should be no arrow on %1 from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 start state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 closure after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the kernel of a state of the %1 automaton. Complete its closure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 next state: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a state of the %1 automaton. Give all the items of the state that it goes to on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include the lookaheads that merging brings to that state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the items whose dot is before %1, and move the dot over it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is a production of the grammar with one dot in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build the %1 automaton. Number its states as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin a state with “state 1”, and write an arrow as “on a go to 2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then, for each symbol that follows a dot, move the dot over it to get the kernel of the next state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ItemText</name>
    <message>
        <source>Automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An LR(1) item also has lookaheads: the tokens that may come after its production. States are the same only if their lookaheads are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state is a set of items: productions with a dot after what the parser has seen. Closure completes a state, and goto leads to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every state has its gotos, so the automaton is complete, with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR keeps the LR(0) states. Lookaheads arise in closures, and spread along the gotos until no item gains any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the end of the input can come after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass 1 goes through the states in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass %1 goes through them again, since a state may have gained lookaheads after its turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pass added nothing, so these are the LALR(1) lookaheads. An item with its dot at the end reduces on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The LR(1) automaton has %1. Those with the same core, their items without lookaheads, merge into one LALR state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two states have the same core, so LALR too has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two cores are the same any more. LALR has %1, which its table numbers afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>I0 begins with %1: nothing has been read, and a whole sentence is due.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closure of %1: in %2 the dot stands before %3, so each production of %3 joins, with its dot at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that item&apos;s own, as nothing comes after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from FIRST(%1) and, as that can be empty, from the item&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from FIRST(%1), which comes after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Their lookaheads are %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 gives the items of %3 the lookaheads %4: %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goto(%1, %2) moves the dot over %2 in each item that has it next. No state begins with the result, so it starts a new one, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goto(%1, %2) moves the dot over %2 in each item that has it next. %3 already begins with the result, so the edge leads there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item keeps its lookaheads as its dot moves: over %1, %2 in %3 passes %4 on to %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 have the same core, so they merge into %3. Each item gets the lookaheads of both, and the edges into %2 now lead there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That makes a conflict which neither state had: on %1, %2 can now reduce by both %3 and %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflict on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(0) automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(1) automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR(1) lookaheads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging LR(1) into LALR(1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Debug</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Teach</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A first grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grammar says which texts belong to a language. This one says that a `list` is an `item`, or a shorter list, a comma and an item. **In the Input panel, write a list of three fruits**, such as `apple, pear, apple`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree shows why the text is a list. Each inner node is one use of a rule, and the leaves are the *tokens* of your text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now break it: **take out one of the commas**.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser objects at the first token that no list could have there, and says what could have come instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bar `|` parts the alternatives of a rule. **Add a line `| plum` at the end of the grammar.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name with no rule of its own is a token. The parser is rebuilt as you type, so `plum, pear` is a list already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules may use each other in a circle. **Give `item` one more alternative, so that a whole list in round brackets is an item**, as in `apple, (pear, (plum))`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brackets now nest to any depth, and always match. No regular expression can say that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift and reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An LR parser reads from left to right, and builds the tree from its leaves up. The bar at the bottom replays its run. **Go to the start of the run** with Shift+F7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is read yet, and the stack holds only the start state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Step forward with F8 until the parser shifts.** The line under the bar says what each step does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To *shift* is to move the next token from the input to the stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stack now ends in `id`, which is all of the right side of `F → id`. **Step on until the parser reduces.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To *reduce* is to replace a right side on top of the stack, the *handle*, by its rule&apos;s name. The tree gains a node.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With `T` on the stack and `*` next, the parser will not reduce by `E → T`, since no `*` can follow an `E`. **Step on until `T * F` is reduced.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three entries became one. The product is whole before the `+` is shifted, which is how these rules make `*` bind tighter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Play the rest with F5.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is used up and only `E` is left, so the parser *accepts*. Read backwards, its reductions are a rightmost derivation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States and lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each state of the automaton is a set of *items*: rules with a dot at the place that the parser has reached. A table says what to do in each state. **Open the Tables panel**, from View &gt; Show Panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is LR(0): a state with a finished item reduces on every token. One cell, under `=`, also asks for a shift. That is a *conflict*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLR reduces only on the tokens that can follow the rule somewhere. **Set Algorithm, in the toolbar, to SLR(1).**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many cells have emptied, but the conflict stays. In `* R = R` an `=` does follow an `R`, so SLR still offers to reduce by `R → L`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR asks what can follow the rule *when the parser is in this state*. **Choose LALR(1).**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The conflict is gone, with the same states. If the input begins with an `L` that is a whole `R`, only the end can come next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grammar has a conflict: a state in which one token allows two actions. **Open the Conflicts panel**, from View &gt; Show Panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has found one input with two trees, so the grammar is *ambiguous*. No algorithm and no lookahead can mend that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Write the input `if cond then if cond then go else go`**, and see which `if` gets the `else`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inner one. Left with a choice, the parser shifts, and so goes on with the statement that it began last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A language can avoid the question. **Put the token `end` at the end of both `if` alternatives.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conflict is left. The input now needs an `end` for each `if`, and where you put them says which one has the `else`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rule for all operators is short, but does not say how they group. **Write the input `8 - 4 - 2`.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree means 8 − (4 − 2), which is wrong. At the second `-` the parser could reduce or shift, and it shifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Add the line `%left &apos;-&apos;` above the rule.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree leans left. Between equal operators, `%left` settles the conflict by reducing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each such line binds tighter than those above it. **Declare `&apos;*&apos;` so that `8 - 4 * 2` and `8 * 4 - 2` both multiply first.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser compares the rule&apos;s operator with the next token. It shifts if the token binds tighter, and reduces if the rule does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Powers bind tightest, and `8 ^ 4 ^ 2` means 8 ^ (4 ^ 2). **Declare `&apos;^&apos;` with `%right`.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every conflict is settled. The rules are still ambiguous, but the parser is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why LALR merges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether `c` is an `X` or a `Y` depends on the tokens before and after it. LR(1) keeps one state for `a c` and another for `b c`. **Write the input `a c e`.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here `c` is a `Y`. The two states have the same items, and differ only in their lookaheads. For a real language there are thousands of such copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR saves that room by merging all states with the same items. **Set Algorithm to LALR(1).**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one state fewer, and the input is rejected. The merged state has forgotten the first token, so both reductions have both lookaheads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Open the Conflicts panel.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It blames the merging, not the grammar. Merging can make two reductions clash, but never a shift and a reduction: states with the same items shift the same tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>IELR merges too, except where that would change what the parser does. **Choose IELR(1).**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is accepted again. IELR has the power of LR(1), mostly at the size of LALR.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLR: trying both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These rules give the texts of even length that read the same backwards, each in only one way. **Write the input `a b b a`.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is in the language, yet rejected. The parser must reduce by `S → ε` in the middle, and no fixed lookahead tells where the middle is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Set Algorithm to GLR.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted. At a conflict, GLR forks its stack and takes every action.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Open the Forks panel**, from View &gt; Show Panel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each fork is a guess that the middle has come. A wrong guess ends at the first token that does not fit. Click a row to go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Add alternatives so that texts of odd length**, such as `a b a` and `b a b`, **are accepted too.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GLR runs any context-free grammar. The price is that an ambiguity shows only when an input meets it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A first FOLD pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar&apos;s arrows build a tree, and a FOLD *pass* rewrites it. The one rule here matches a sum of two numbers. **Write the input `x * (0 + 1) + 2 * 3`.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Rewrites panel shows the tree before and after the pass: `0 + 1` has become `1`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left of `-&gt;` is a pattern, and right of it what takes its place. **In the Rules panel, add a rule like the first that multiplies two numbers in a `Mul`.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>`2 * 3` has become `6`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule may have a condition. **Add `Mul(x, Num(n)) if int(n) == 1 -&gt; x;`**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only `x + 6` is left. The pass goes `up`, children first, so the sum was already `1` when the product was looked at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites are steps of the run, after the parser&apos;s. **Step back with F7 to the first of them.**</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule that fired is marked, and so is the node that it changed. A compiler is a row of such passes: File &gt; Examples has one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lexing</name>
    <message>
        <source>the end of the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches just as much, but %1 is written first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches just as much, but the literal %1 beats a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches just as much, but %1 has priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(error)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(host code)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches just as much, but the grammar prefers %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches %1, but %2 comes first, and the first rule that matches wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches %1, but the parser cannot take it here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches %1, but is not in the mode %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches %1, but only counts at the start of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>differs in upper and lower case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches %1, but the scan stops before that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matches only %1, and the longest match wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot go on at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This match is too long to follow past its first %L1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input ends here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule matches at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 No other rule can begin here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1: the lexer stops, because state %2 has no move on it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1: the lexer goes from state %2 to state %3, where a match is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1: the lexer goes from state %2 to state %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>&amp;System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when Parsewright next starts. German and Spanish are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MachineTable</name>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each token predicts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Markdown</name>
    <message>
        <source>Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host code</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Cannot read “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>%1 with backtracking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NetworkText</name>
    <message>
        <source>%1–%2 of %3, more…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Numberings</name>
    <message>
        <source>There is nothing for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its kernel is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A state is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the automaton to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1 is one too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches no state that is left. Two sets with the same items and the same lookaheads are one state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It matches no state that is left. Under %1, two sets with the same items are one state, whatever their lookaheads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, %2 does not lead to state %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the dot over %1 gives the kernel %2, and no state of yours has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving the dot over %1 gives the kernel %2, which is state %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the dot over %1, and look for the state with that kernel.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source> %1: too large to draw.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PredictionTable</name>
    <message>
        <source>(any other)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflict between %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>later tokens decide between %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>predict %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>repetition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 at %3:%4</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>state %1 on %2: shift for %3, or reduce by %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1 on %2: reduce by %3, or by %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(0) reduces whatever comes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has this conflict because it merges the %2 states %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only %1 has this conflict: under %2, %3 is no lookahead of %4 here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 both have a conflict here, between other reductions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both methods have this conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no lexer, so the tokens&apos; patterns are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot spell the token %2 as this grammar does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot shape trees, so this and the other rules give plain ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this and all other host code is left out of the %1 output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value types are left out of the %1 output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>export options such as %2 are left out of the %1 output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no ordered choice, so here and elsewhere the alternatives may conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no error points or required tokens, so errors may be found elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot say where white space may stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 the start rule must match the whole input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 output has one start rule, so %2 is not one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 a null value does not end a repetition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot include files, so %2 is an ordinary token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot ask for %2, so the grammar may have conflicts that it has not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the merging of readings is left out of the %1 output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ranks that choose between readings are left out of the %1 output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the %1 output, an operator has one precedence in all rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expected numbers of conflicts are left out of the %1 output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no precedence, so the grammar may be ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 a level has one associativity, so %2 takes that of its level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no error recovery, so %2 is an ordinary terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no symbol for the end of the input, so it is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1 a label is used once in an alternative, so this second %2 is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file does not begin with the line &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is of format %1, and this Parsewright reads format %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a question, which begins with ===, an indented line that goes on with the setting above it, or one of the settings %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; has come before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes only %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after === comes a method (%1), if the question has one, and then one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before %1 comes one of the methods %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no question; one begins with a line such as &quot;=== slr table&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this question needs a grammar, indented under a line &quot;grammar:&quot; before the first question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the grammar: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in the question&apos;s input: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no rule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the symbols &quot;%1&quot; lead from the start to no state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a symbol must follow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the automaton has %1 states, and a question may ask for at most %2; ask for single states and rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser takes more than %1 actions on this input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on this input the LL(1) parser meets a conflict, in %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the question needs a string to accept, on a line &quot;accept: ...&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the solution does not answer the question: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the exercise has no question &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these answers are to the exercise &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 rejects &quot;%2&quot;, which IELR accepts: it cannot tell that %4 does not follow %3 there, and precedence then rules out the shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets its precedence here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing says how the operators of %2 group: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a dangling %1 can belong to an inner or an outer %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 can end before %1, or the parser can read on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing marks where one part of %2 ends, as %1 can go on with it or begin the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both %1 and %2 fit the same text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar is ambiguous: one input has two trees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm makes this conflict, by merging what follows in different places. %1 does not have it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token is too few to decide: it takes %2 tokens of lookahead. %1 does not have this conflict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undecided: the search found no input with two trees, and a few more tokens of lookahead do not settle it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift/reduce on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce/reduce on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the operators their usual precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind tightest, and group to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind loosest, and group to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bind tightest, and group to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 to the innermost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then rejected: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then accepted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gets another tree: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays rejected, though the rules derive it: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser does on every input what it does now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input that changes was found up to length %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1, grouping to the left: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1, grouping to the right: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1, not associative: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reduced before %2, to group to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for %2 to be shifted, to group to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 followed by %2 is a syntax error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reduced before the looser %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 waits for the tighter %2 to be shifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 begins %2, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can begin %2, as what is before it can be empty in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 follows %2, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can follow %2, as what is between them can be empty in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what follows %2 follows %1, which ends %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what follows %2 follows %1, as what is after it can be empty in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can follow the %2 that begins in state %4, in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what follows %2 follows the %1 that begins in state %4, which can end %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no way to this state calls for it, but the algorithm takes all of FOLLOW(%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot follow %1, but the algorithm reduces on every token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no target %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an export needs a grammar, or FOLD rules, or both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has errors, so it cannot be exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules have errors, so they cannot be exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only passes can call %1, because it takes or gives trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, because there is no grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a GLR parser cannot be exported to %1, only to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLD rules cannot be exported to %1, only to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no action set %1; the choices are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$%1 stands for values of different types here; give each its own label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not found; install it, on Debian with: apt install %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the action set %1 is written in %2, so the %3 export leaves it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the action set %1 is left out, because a %2 export carries no host code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the action set %1 is left out, because it was not chosen (--actions %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the class cannot parse from %1, because the grammar has errors with --start %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this and all other host code that is in no action set is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Lean export needs LR tables with one token of lookahead, and this parser is %1; try --algorithm ielr --lookahead 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Lean export cannot shape a tree from a child&apos;s own children</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a main program needs a lexer, and this Lean export has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parser in Lean cannot write a trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Lean export has no setting %1; the settings are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be %2; write it like %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflicts were settled here and maybe elsewhere, so the parser need not find every tree: safety and soundness are proved, but parser_complete and parser_unambiguous are absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Lean export has no lexer and takes tokens, because this lexer needs more than the longest match of regular expressions over characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser in Lean accepts only a whole input, never a prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser in Lean stops at the first error; `error` is a token like any other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where this pattern takes any byte beyond ASCII, the lexer in Lean takes a whole character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the module %1 is yours to supply, as %2 in the package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out, because it needs %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder has a Lake package of its own, so only modules are written; `lake build +%1` checks the proofs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a Yacc or Bison grammar can be exported in place of Bison&apos;s parser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parser in place of Bison&apos;s is written in C (--target c)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a parser in place of Bison&apos;s is deterministic LR with one token of lookahead, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not supported in a parser that takes the place of Bison&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a second %start symbol is not supported in a parser that takes the place of Bison&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not supported as the value of %2; the choices are %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used together with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not the name of a file inside the export&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this parameter has no name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has a %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has the type &lt;%2&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refers to no symbol that this code can see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could refer to several symbols; give one a name in brackets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no declared type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected pass, fn, type, keys or var, but found %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected up, down or both after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an expression after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a pattern after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a type after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the expression ends before %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pass does not go %1; one that goes both ways does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules are larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is declared twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name of a type or a constructor begins with a capital, unlike %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a type has at most %1 constructors, and each at most %2 fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a type; there are bool, int, word, float, text, tree, [lists] and the declared ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a first value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type of %1 cannot be told from its first value; write it, as in: var %1: [tree] = []</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the first value of a variable outside a pass cannot call a function of the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the variable %1 is not bound here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no function %1; to build a node of that name, write `%1`</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of arguments of %1 is %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take %2 as its number of arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a value of type %1, but this is of type %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a value of type %1, but this is of type %2, and gives no value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value is needed here, and none is given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not take (%2); int() and float() read a number from a tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a constructor of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a list, but this is of type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the name of a function, or fn(...) -&gt; ..., whose number of parameters is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a variable, declared by var, that holds a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a map, declared as in: var names: map(int)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a map, and no value; look into it with %1[key]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a variable that var declares, or an entry of a map, can be given a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fn can stand only as an argument of map, filter, reduceLeft, reduceRight, any and all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this can stand only in a pattern, or among the children of a node or the members of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a set of keys can be matched but not built; node(key(x), ...) takes the key of another tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a new token needs its text, and nothing else, in parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern cannot match a value of type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern has at most one rest, written as .. or ..name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each choice of a pattern must bind the same variables, to the same types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule never fires, because earlier ones match all that it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this case is never taken, because earlier ones match all that it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this match has no case for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither the grammar nor a pass up to this one builds a node %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a token, not a node; match it with a % before its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither the grammar nor a pass up to this one labels a child %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number of children of %1 is %2, but this pattern asks for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is built here with %2 as its number of children, where the grammar gives it %3, and no rule matches that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is new, and may be a slip for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands only in a pass or outside one; in a block, bind a value with let</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>++ joins texts or lists, and a tree could mean either; write [..a, ..b], [a, b] or text(a) ++ text(b)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tree can be anything, so a match on one needs a last case for _</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a variable here, and matches everything; a node is %1(..), and a token has a % before its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no child of %2 is ever labelled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error takes the place first, and then the message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is too large for its type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as that kind of number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a position or an argument is out of range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the map has no entry &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave has no scope to leave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a value does not match its pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules have not ended within the limit on work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the rules build has passed the limit on memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>calls are nested past the limit on depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it happened here in the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule %1 was still firing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the function %1 was still running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is used, but is neither a token nor defined by a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no rule named %1 to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never used: no sentence of %2 contains it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rule uses the token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matches no input: it has no alternative that ever ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start rule %1 matches no input: it has no alternative that ever ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 derives itself through %2, so some inputs have endlessly many trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can never win: other lexer rules take all that it matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 matches the same text, and comes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can match nothing at all; the lexer only takes matches of one character or more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no text that %1 matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no lexer rule gives the token %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 can both come next, and both match &quot;%3&quot;; say which is preferred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer needs more states than the limit of %1; look for large counted repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift/reduce conflict in state %1 on %2: %3 can be reduced, or the token shifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce/reduce conflict in state %1 on %2: %3 loses to an earlier alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflict in state %1 on %2: the parser forks, and one of its stacks reduces %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser shifts, for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser reduces %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>further states with conflicts, not listed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift/reduce conflicts: %1 found, %2 expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce/reduce conflicts: %1 found, %2 expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the precedence of %1 decides nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is never reduced: it loses all of its conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is not safe: state %1 does not fit %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table does not find every tree: state %1 leaves out a move of %2, as it must where a conflict is settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left-recursive (%2), so a top-down parser would call it for ever without reading; use a repetition, or an LR algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can begin with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST/FIRST conflict in %1: on %2, an earlier alternative fits as well as this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST/FOLLOW conflict in %1: %2 can begin this, or come after it is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser takes this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for example, it cannot tell at the dot in: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in %1, this is optional or repeated, but can itself match nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the automaton passes the limit of %1 states or %2 transitions; LALR and IELR give the smallest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this names no file: the path stands between two of the characters %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no file %1 to include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a regular file, so it cannot be included</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 includes itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>files are included more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with what it includes, the input is larger than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1; expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no token matches %1; expected %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1; the grammar allows nothing at all here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no token matches %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the byte %1 is not valid UTF-8; save the input as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer rejects %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer rejects %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what begins at %1 does not complete what came before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parse stops before the end, and leaves %1 unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ambiguous: it can be read as %2 in more than one way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ambiguous: it can be read as %2 in more than one way, of which the first is taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one reading is %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one reading is by %1 on line %2 of the grammar, with the parts %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here is one more error, and the run stops: it gets past at most 1,000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the input has so many readings that following them all passes the limit on work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to go on, %1 was put in here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to go on, %1 was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer leaves %1 to host code whose meaning could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leaves a lexer mode, but none has been entered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1 the parser would go round for ever without reading on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a token&apos;s pattern backtracks too much on the text that starts with %1; look for a missing closer here, or a repeat of a repeat in the pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern needs backtracking, which a lexer whose tokens depend on the parser&apos;s state cannot do; write it without look-around, anchors, back-references, atomic groups and lazy repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern needs backtracking, so it cannot also use an exclusion, the end-of-input symbol or a non-greedy rule; write those with (?!...), \z and lazy repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with their counted repeats written out, the patterns that need backtracking have more than %1 parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 errors; the rest are not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are more than %1 warnings; the rest are not shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected character %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>byte %1 is not UTF-8; save the file as UTF-8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a typographic character, as a PDF or a word processor gives; write %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a typographic quotation mark, as a PDF or a word processor gives; write %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an invisible or unusual blank, as a PDF or a web page gives; write an ordinary space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this %1 has no closing %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this literal has no closing %1 on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a literal needs at least one character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a valid escape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown directive %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot stand here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name or a literal after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rule or a directive, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1 in the rule for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 marks an alternative that is not empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a token, so it cannot have a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the name of a rule, so it cannot be a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start symbol %1 is a token; it must be a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the precedence of %1 is declared twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first given here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a value for %2; write one of: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an answers file begins with the line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these answers are of version %1, and this Parsewright reads version %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %2; expected %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line ends too soon after the word %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a number of bytes, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line can have only one of keep, unread and through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern in an answer cannot have ^, $ or trailing context; to mean one of those characters or a slash, put it in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing can follow reject, as another rule takes the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this action, or code that it calls, has changed since it was answered; the answer is not used until you confirm it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if the answer still holds, change this to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer has no rule %1, so this answer is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule has the code that it answers for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the action of %1 has another answer, so this one is not used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no token named %1; a run that needs this line will stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer has no start condition %1; a run that needs this line will stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule is not active in a start condition named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line never applies: the rule matches no such text, or an earlier line takes all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be applied to every match of this rule; a run that needs this line will stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the answer for this action leaves out some of its matches in %1; a run that needs one of those will stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexer has no rules; they follow a line that holds %%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a definition, a directive or %%, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the definition of %1 has no pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not defined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined in terms of itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start condition %1 is not declared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trailing context can stand only once in a rule, and not inside parentheses or a definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds ^ or $, so it can stand only at that end of a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern cannot hold a blank here; put it in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a class in brackets after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rule follows to share its action with this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the option %1 is not supported; patterns are read as Flex reads them by default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern and its trailing context can both be of any length, and can meet in several places; a run that needs this rule will stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its trailing context is longer than the limit of %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the meaning of this action cannot be read, because it uses %2; a run that needs it will stop, unless %1 says what it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this action does different things depending on its code; a run that needs it will stop, unless %1 says what it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this action returns %2, which is not known as a token of the grammar; a run that needs it will stop, unless %1 says what it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern is too intricate to tell its matches apart by yytext[0]; a run that needs this rule will stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a Hermes grammar has the form grammar { lexer { ... } parser { ... } }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like %1, but the file&apos;s ending is that of a Hermes grammar, which begins with grammar {</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected lexer { or parser {, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to Hermes&apos;s new dialect, and this file is in the old one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to Hermes&apos;s old dialect, and this file is in the new one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this shows the dialect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a lexer rule such as r&apos;[a-z]+&apos; -&gt; :word, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern in single quotes begins with r, as in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this enum has no pattern for python, which is the one that is run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a pattern option that can be run; DOTALL, IGNORECASE, MULTILINE, VERBOSE and ASCII are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no partial named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the partial %1 contains itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>partials add more than %1 bytes to the lexer&apos;s patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no group %1; the pattern has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is host code, which is never run; the rule gives the token %2 as it is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is host code, which is never run; it gives no token here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can change the tokens, but host code is never run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern is already in its mode; its outputs replace those given there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rule such as $list = :item $list, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write :%1 for a terminal, or $%1 for a nonterminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a name that is kept for macros</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a blank alternative is never taken; write :_empty for one that matches nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no alternative that can be taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can stand only inside parser&lt;expression&gt; { }</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every rule of this expression parser must be for $%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$%1 has an expression parser, so all its rules must be inside that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a marker such as (*:left), (-:right) or (*:unary) after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the terminal of an operator after &lt;=&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before &lt;=&gt; there must be $%1 alone, or an operand that does not begin with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this rule is never taken: it begins with $%1 and is not infix, so it needs &lt;=&gt; after that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the operator :%1 is never taken, because it has no binding power; put (*:left) or (*:right) before its rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected $0 or Node(name=$0) after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected the number of an item, such as $0, after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not refer to an item; write %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no item $%1; the last of this alternative is $%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the attribute %1 is given twice; the later value counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an operand of one terminal gives that token, so %1 is never built; move the terminal to a rule of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no macro named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the arguments do not fit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a :terminal, a $nonterminal or a number after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a macro cannot hold another; give the inner one a rule of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a directive or %%, not %1; a .lig file is for lean-parser-generator, and begins with directives such as %token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 belongs to Yacc and Menhir; .lig has no such directive, and no precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .lig file needs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a .lig file needs %% and at least one rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown option %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not declared by %token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ends the input, so no rule can use it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this { has no closing }; every brace counts, also in strings and comments, where \u007b can stand for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rule that begins like name :: Type, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a Lean type after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the type is the whole rest of its line; put the first alternative on the next line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has another type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each alternative ends with a Lean term in braces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.lig rules have no %1; use option(x), list(x), nonempty_list(x) or a rule of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.lig rules have no quoted tokens; declare a name with %token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown macro %1; the macros are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>write this macro as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a lexer rule that begins with |, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a pattern here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected one character in single quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no let above defines %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected skip or a Lean term in braces after =&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a lexer has either plain rules or modes, not both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no lexer mode named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot tell which token %1 gives, so a run stops where this rule wins; what can be read is a constructor, or a match on string literals here or in %lexerheader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is taken to hold only the words that are matched above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no rules; write one such as: list : list &apos;x&apos; | &apos;x&apos; ;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule for %1 does not end with ;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a /pattern/ or a &apos;literal&apos; after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a /pattern/ after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this pattern has no closing / on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pattern cannot stand in a rule; name it with %token and use the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern %1 is defined twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could be the token %2 or the token %3; write the name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no mode named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected push(mode), switch(mode), pop or emit(token) after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no precedence to give; list it in %left, %right, %nonassoc or %precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a name, a literal or a group after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes an item and a separator, as in %1(item, &apos;,&apos;)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a label, Node(...), [...], &quot;text&quot; or null after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>... can stand only among the children of a node or the members of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing in this alternative is labelled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a symbol, not a label; label it, as in x=%1, and write x here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing in this alternative is labelled %1; a node without children is written %1()</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label %1 is used twice in this alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be a label, because it has a meaning after an arrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the label %1 is inside a repeat, so it has no single value here; give the repeated group its own arrow and label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a &apos;text&apos; after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a name needs at least one character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 works only with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lookahead is a number from 1 to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a rule here, and has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a token here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a start rule, so it cannot be hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one choice cannot have both | and |&gt;; put one kind in parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>code and error points have no value, so they cannot be repeated, and an error point takes no label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a labelled child can stand only directly among the children of a node or the members of a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is written as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patterns on either side of - cannot have anchors, look-around, back-references or atomic groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>either the pattern or what it is followed by must have a fixed length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule for &lt;&lt;EOF&gt;&gt; matches no text, so it takes no condition on the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pattern has no group %1 to emit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first_byte takes one class of bytes, such as /[a-z]/b</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this ) closes nothing; write \) to match the character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing to repeat; write \%1 to match the character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a repeat cannot follow a repeat; put the first in parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the range %1 runs backwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a range needs one character at each end; write \- to match a hyphen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown character class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown flag %1; the flags are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a byte; under the flag b, write bytes as \x00 to \xFF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no pattern named %1 is defined above; write \{ to match a brace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refers to no group of this pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier group of this pattern has the name in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each choice in the look-behind %1 must have a fixed length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not supported in a token&apos;s pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no syntax rule; write one such as: Sum ::= &apos;n&apos; (&apos;+&apos; &apos;n&apos;)*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like %1, but an .ebnf file is read as REx, where a rule is written Name ::= body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like BNF, but an .ebnf file is read as REx; give the file the ending .bnf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like W3C EBNF, but an .ebnf file is read as REx, where rules that use %1 go after a line &lt;?TOKENS?&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this looks like W3C EBNF, but an .ebnf file is read as REx, where rules have no numbers such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rule, written Name ::= body, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can only stand after &lt;?TOKENS?&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot stand in a lexical rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>| and / cannot share one level; put one of the choices in parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an exclusion has one item on each side and stands alone; write (A - B) or A - (B | C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp; can only stand once in an alternative, and outside all parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a token can look ahead with &amp;, and no syntax rule uses %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and what must follow it both vary in length; one of them needs a fixed length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexical rule %1 uses itself; only rules before &lt;?TOKENS?&gt; can recurse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no lexical rule named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lexical rule %1 is never used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no syntax rule uses the token %1, so naming it here has no effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is defined twice; join the two with |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can only stand at the end of a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what is optional or repeated here can itself match nothing, which is ambiguous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this whitespace rule can match nothing; it is repeated anyway, so make it match something</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tab cannot stand in a literal or a class; write #x9 in a lexical rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a class needs at least one character; write #x5D for ]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a code point begins with #x; for # itself before a hexadecimal digit, write #x23</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not read as one range; write both ends as characters, or both with #x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule for . must be a choice of single characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>== needs one character on each side, or two ranges of the same size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no rules; write one such as: S -&gt; a S b | ε</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an arrow (-&gt;, → or ::=) after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only one symbol may stand before the arrow, as the grammar must be context-free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this line continues a rule, but no rule comes before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this arrow is read as a terminal; put each rule on a line of its own, or put the arrow in quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbols without blanks between them are split: %1; put a terminal in quotes to keep it whole</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as one terminal; if the rule %2 is meant to be part of it, put blanks between the symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as one terminal; if it is several symbols, put blanks between them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a typographic quotation mark, as a PDF or a word processor gives; this is read as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is read as the end of the input, so inputs leave it out; put it in quotes if it is a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rest of this line is read as a comment; put # in quotes if it is a terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this file holds no TMeta grammar: it has neither TLexer.withRules([...]) nor Field grammar:TMap {...}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the first %1 of a file is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown setting %1; the settings are %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a call of R, S, TLexRule.Create or TLexRule.CreateSimple, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a string, or a string constant of this file, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the escapes are ~q, ~n, ~r, ~t and ~0; write ~~ for a tilde</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the strings of this file add up to more than the limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has too many arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the action %1 is host code, which is never run; the actions are Store, Discard, Mode, Error and Incl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an Incl rule needs the characters that enclose the path as its third argument</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TMeta itself ties only the first branch of this | to the start of the token; put the choice in parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no rule belongs to a mode, so switching to one changes nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rule such as Name = &quot;body : filter&quot;, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a rule name, a %token or a group here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a filter cannot follow alternatives; put them in parentheses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a filter needs one item for each element; items: %1, elements: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this filter has more items than its rule has elements; the rest are ignored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt; joins its element to one that is kept before it, and there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no rules; they follow a line that holds %%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rules must follow a line that holds %%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected code in braces after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a string after %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a single byte; write a longer token in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a token cannot be the null character, which stands for the end of the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a comma here is read as a blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the number %1 already belongs to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already stands for %2, and goes on doing so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already has the alias %2, so %3 is a token of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not declared as a token, so it gives no precedence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%expect-rr has no effect without %glr-parser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the first start symbol, %1, is used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a test, which begins with ===, or one of the settings %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is already set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes one of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>something must follow %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing may follow %1 on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this stands among the expected output; a test begins with ===, and an expectation with ---, at the start of a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an expected error begins with its LINE:COLUMN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line of input or of text begins with | or stands in double quotes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quoted line ends with its closing quote, and its escapes are \\ \&quot; \n \r \t \xHH and \uHHHH</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after --- comes one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this test has no input; a line with only | is the empty input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;accepted&quot; has no output; another test begins with ===</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backtrack goes with the algorithm ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file names no grammar; begin it with a line such as &quot;grammar: calc.pwg&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grammar&apos;s name ends in one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no regular file %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs rules; name them before the first test, as in &quot;rules: calc.fold&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rules have no pass %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the result is longer than the %1 MiB that a test can expect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: what is expected (-) differs from the output (+)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: there is an error, and none is expected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: an error is expected, and there is none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: there is no output to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no test fires this rule of the pass %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no test reaches this production of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 in the token list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected %1 or %2 in the token list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a string in double quotes in the token list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a whole number from 0 to 2147483647 in the token list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this token has no &quot;terminal&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this string has no closing &quot; on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not one of JSON&apos;s escapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a &quot;source_string&quot; holds the text of its token in Base64, and this is not Base64</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unexpected text after the end of the token list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no token named %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text of this token has no closing ) on its line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected a line, or a line and a column, as in @3:7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grammar has no token named %1; the log may come from another grammar, or another version of this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>here the lexer failed, or gave a token that the grammar does not have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is token %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is token %1 of %2, which the lexer read at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log stops before the end of the input: it was cut off, or its parser stopped here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log does not begin with the line &quot;Starting parse&quot;, so tokens may be missing before this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after this token an action raised an error, on line %1 of the log; actions are not run here, so the steps differ from there on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the log holds %1 parses, and only the first is followed; to follow the next, delete all before line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only textbook, .pwg and Yacc grammars can be rewritten in place; convert this one to .pwg first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what %1 matches depends on the order of its alternatives, so rewriting it could change the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>where whitespace may stand depends on how %1 is written, so rewriting it could change the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new rules would have more than the limit of %1 symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new rules cannot be put into this file so that it reads back as intended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an action of %1 is lost: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an arrow of %1 is lost: -&gt; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the new rules have more conflicts, so their parser may reject inputs or give other trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>precedence may no longer group the operators of %1 as it did; turn it into layered rules first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the precedence declarations stay, because they settle other conflicts too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end of input</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ProgramText</name>
    <message>
        <source>calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>which?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>present?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>operator?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflict on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, by what follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, or otherwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>try: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>never</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prove</name>
    <message>
        <source>Lean is not installed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting works without Lean, but checking the proofs needs Lean 4.33.

Put its lake program on the PATH, or install it with:

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proved, from these axioms:
%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not proved. The first row has Lean&apos;s messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checked grammar, as BNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checked grammar, as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean does not accept the export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean proves every theorem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lean proves safety and soundness; settled conflicts rule out completeness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, without the actions, as %2 was not found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export is refused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>its lexer rule gives no token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser needs the next token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start rule is complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the start rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing more of it is due</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the way on trial cannot go on with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the way on trial cannot go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 binds tighter than %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not associative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 groups to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 groups to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 bind equally, and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tokens after %1 decide so</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the stack that survives took this way at the fork</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing settles the conflict with reducing %1, and then a shift wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing settles the conflict with reducing %1, and then the earlier rule wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ordered choice prefers this alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule with it lets the parser get past the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes next in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it comes next in %1, among others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule is complete, and nothing else can happen in state %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule is complete, and %1 can follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing here takes %1, and this reduction is the state&apos;s default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1 has no action on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several ways fit, and in this conflict the first wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the first of several ways that may fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only that way can go on with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no other way can begin with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is the first way that can begin with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that way can begin with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this way through the conflict was chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a repair leaves it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the errors were got past; the input as it is written is still wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a repair put it there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>State %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other conflicts with this cause: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no conflicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells that precedence settled: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further causes, for which there is no room: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Associativity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precedence, from loose to tight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar as it is written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further rules, for which there is no room: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each state has its number and its kernel. Add the rest of its closure, and its transitions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items that closure adds are grey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In so large an automaton, a state shows only its kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further states, for which there is no room: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has more than the %L1 cells that a report can hold. The workbench shows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is what one token predicts. The parser is %1, and has its own way to choose where a cell holds several productions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is too wide for paper, so each state above lists its own row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Railroad diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>◀ Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward ▶</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input could not be read, so the parser made no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run goes on. These are its first %L1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>The term is too large to show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted. The term is too large to show here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>This is too large to play. A construction may have %L1 steps, %L2 cells and %3 MiB of text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetTable</name>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can begin with: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be followed by: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetTasks</name>
    <message>
        <source>The grammar has no such symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a token, which is never empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each production of %1 has a token in it, or a nonterminal that is not nullable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every symbol on the right of %1 is nullable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nullable nonterminal is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the productions of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not nullable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line begins with a nonterminal and a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks a member.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask whether %1 can be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW never holds ε. The end of the input is written $.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a nonterminal, and the set holds tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can come after %2, but never at its beginning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can begin %2, but never comes right after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No right side of %2 can begin with %1, even past nullable symbols.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can come after %2 in no right side, and follows no rule that %2 can end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is a nonterminal, a token, = and productions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has no such production.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row of %1 lacks an entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask on which tokens the parser should choose %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not belong in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row holds only the productions of its own nonterminal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which nonterminals can derive the empty string?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write their names, or ∅ if there is none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with the rules that have an empty right side. Then add each rule that has a right side of nullable symbols only, until nothing changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give FIRST of each nonterminal: the tokens that it can begin with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the tokens after each colon, and ε if the nonterminal can be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each production, take FIRST of its first symbol. While that symbol is nullable, go on to the next. Repeat until no set grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give FOLLOW of each nonterminal: the tokens that can come right after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the tokens after each colon, with $ for the end of the input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$ follows the start symbol. In A → α B β, FIRST(β) follows B; and if β can be empty, so does FOLLOW(A). Repeat until no set grows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LL(1) row of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which production does the parser choose for each nonterminal and token?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a production, its right side or its number. Put | between those of a conflict, and leave an error empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A → α goes under each token of FIRST(α). If α can be empty, it also goes under each token of FOLLOW(A).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetText</name>
    <message>
        <source>Nonterminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Productions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A nonterminal is nullable if it can derive the empty string. At first none is known to be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pass found no more, so no further one would. The rest are not nullable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST(A) holds the tokens that can begin what A derives, and ε if A is nullable. Apart from that ε, the sets start empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW(A) holds the tokens that can come right after A on the way to a sentence. The sets start empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the start symbol, so the end of the input, %2, follows it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass 1 goes through the productions in order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass %1 goes through them again, since what the last pass added may lead to more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pass added nothing, so no further one would. The sets are complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nullable, because it has the production %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is nullable, because in %2 every symbol on the right is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST(%1) gains %2: in %3, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW(%1) gains %2: in %3, %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and brings the tokens of FIRST(%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can be empty, so %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 comes right after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands last, so what follows %2 follows %1 too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%3 can be empty, so what follows %2 follows %1 too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable nonterminals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW sets</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift/reduce conflict on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce/reduce conflict on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepPdf</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no steps to save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PDF has a page for each step, and at most %L1 pages. This would need more. Try a smaller example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>nothing fits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than one way fits, so look one token further</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>try %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go on without it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave %1 to the enclosing expression, whose operator binds at least as tightly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot follow an operator of its own level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1, seeing %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enter %1, on trial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enter %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>leave %1, which matched %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>match %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was parsed here before, and matches %2 again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backtrack: give up %1, and go on at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start in state %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift %1, go to state %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce %1, go to state %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fork: state %1 has several actions on %2, and takes them all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>merge: two readings of %1 meet in state %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throw away %1, to get past the error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stack ends: state %1 has no action on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>The right side of %1 can begin with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right side of %1 can neither begin with %2 nor be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right side of %1 can be empty, and %2 is in FOLLOW(%3): %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right side of %1 can be empty, but %2 is not in FOLLOW(%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the start state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state after “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item %1 does not belong in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The item %1 is missing from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item is missing from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot is before %1 in %2, so the closure has every production of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at what follows the dot in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser begins with the dot before the start symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with the added start rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state before has %1, and the dot moves over %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find every item of the state before whose dot is before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item of this state has its dot before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is read in the start state, so every dot is at the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could only come from %1, which the state before does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This state is entered on %1, so a dot that has moved stands just after %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the item %2 lacks the lookahead %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the item %2 lacks a lookahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An item keeps its lookaheads when its dot moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask what can come after %1 in each item whose dot is before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the item %2 should not have the lookahead %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the input follows the start symbol.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the item %2 has %3, and keeps it when the dot moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR merges the lookaheads of all the ways into a state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can come next after %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can end %2, which has the lookahead %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The items of %1 have no lookaheads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a nonterminal, and lookaheads are tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 can follow %2 nowhere in the grammar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2), but the item has it in no state that leads here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2), but cannot come after %2 in any item of this state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser accepts only where the added start rule is finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No item of the state has its dot before %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has %1, so at the end of the input the parser accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot is before %1 in %2, but precedence decides against the shift.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dot is before %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The added start rule is never reduced: the parser accepts instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state does not have the finished item %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has %1, but %2 is not in FOLLOW(%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has %1, but not with the lookahead %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has %1, but on %2 precedence decides against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has the finished item %1, and LR(0) reduces on every token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has the finished item %1, and %2 is in FOLLOW(%3): %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The state has the finished item %1 with the lookahead %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SubsetText</name>
    <message>
        <source>NFA to DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NFA states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each state of the DFA stands for a set of states that the NFA can be in at once. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start state A is the ε-closure of {0}, all that ε-edges reach from there: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every state has its moves, so the DFA is complete, with %1. An empty cell means that no match goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the states of %2 move to %3. Its ε-closure %4 is %5, which is already there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1, the states of %2 move to %3. Its ε-closure %4 is a new state, %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It accepts, since it holds the NFA&apos;s end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> It accepts %1, the first token whose end it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%1 states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shift/reduce, %2 reduce/reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 decisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>conflicts: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is not safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is safe, but does not find every tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is safe and complete.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SymbolTip</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>undefined</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 alternative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 alternatives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;: %2, mentions: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the last version of the grammar that worked.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableTasks</name>
    <message>
        <source>A cell is a state, a symbol, = and its entries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under a token stands s and a state, r and a production, or acc.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under a nonterminal stands a state.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the cell under %2 lacks %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, an entry is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the column of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the cell under %2 should not have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under every token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under each token in FOLLOW of its left side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>under each of its lookaheads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write s5 to shift, r2 to reduce, acc to accept, and a bare state under a nonterminal. Write a conflict as s5/r2, and leave an error empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dot before a token gives a shift, and one before a nonterminal a goto. A finished item gives a reduction %1; that of the added start rule accepts under $.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a goto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the reduction by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of the input is never shifted, and the parser accepts nowhere else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row of the start state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 row after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in this state&apos;s row of the %1 table. Below its items are the kernels of the states that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill in the %1 table. Number its states as you like.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Productions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable, FIRST and FOLLOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nonterminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GOTO</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TestList</name>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>untested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ThompsonText</name>
    <message>
        <source>Regular expression to NFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thompson&apos;s construction gives each part of an expression an automaton with one start and one end, from the inside out. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NFA is complete. It has %1, and starts in 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the whole expression, so its end, %1, accepts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1 accepts %2, and an ε-edge from 0 lets the NFA try it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one character: an edge from %2 to %3 reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is one character: edges from %2 to %3 read its bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the empty string: an ε-edge from %2 to %3 reads nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a sequence: each part starts where the one before it ends, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a choice: ε-edges lead from %2 into each alternative, and from each to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is counted: copies stand in a row, from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repeats any number of times: one ε-edge leads back for another round, and one from %2 to %3 skips it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repeats at least once: between %2 and %3, an ε-edge leads back for another round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 the part is optional: an ε-edge from %2 to %3 skips it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Moves of the LR parser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves of the top-down parser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduce by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>output %1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>Preview, with status %1:
%2

Export, with status %3:
%4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 crashed.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took too long, and was stopped.
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generated inputs: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: %1

%2

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds with the actions of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It builds from %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for grammars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file to parse with it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ActivityBar</name>
    <message>
        <source>The automaton is too large under this algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. The views show its last version that worked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing under %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work in progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Analysis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped. The views show the last result.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::AnswerDialog</name>
    <message>
        <source>Another program has changed this rule. Cancel, and ask again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First mend line %1 of the answers file: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer for %1, Line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers go in %1%2. The lexer stays as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsewright never runs a lexer&apos;s code. Say what this action does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first line that fits the start condition and the matched text decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule, and the code that it calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no lines, saving takes the answer out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code uses %1, but no line has anything under Then.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every match has its answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::AnswerEditor</name>
    <message>
        <source>Clear Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::AnswerLines</name>
    <message>
        <source>In condition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>choose</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start conditions, between commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A text in double quotes, or any Flex pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yytext[0] is the token of the first character, and $end ends the input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of these, one after the other:
push, pop and begin change the start condition
keep N is yyless(N), and unread N gives back the last N bytes
through reads on to the end of a pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>REJECT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: put the text in double quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: choose a token, or another result.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::AnswerPrompt</name>
    <message>
        <source>Answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An action of %1 needs you to say what it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 actions of %2 need you to say what they do.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::AutomatonPanel</name>
    <message>
        <source>Automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automaton graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items and actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the automaton view shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With its neighbours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among all states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a State…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a state&apos;s number, a rule or a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to see its automaton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add Breakpoint…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ChangedTreeView</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::CheckList</name>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ChoicesModel</name>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ClassesPanel</name>
    <message>
        <source>Classification</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States of the first method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>States of the second method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classify the Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Two LR Methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to see its classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building the LR(1) automaton…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar is in none of these classes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to compare methods on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No conflicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 state %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::CodePreview</name>
    <message>
        <source>Generated code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… The preview leaves out the middle. The file has %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Completer</name>
    <message>
        <source>Completions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ConflictView</name>
    <message>
        <source>The conflict&apos;s state</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Items that act on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest way there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reached, if earlier conflicts go its way, by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ConflictsPanel</name>
    <message>
        <source>Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts added and removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What precedence decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why a token is in a set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last change added %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last change removed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts are explained here under an LR algorithm. Those of a top-down parser are listed with the problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts are explained here once the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for examples…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no conflicts under %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 conflicts: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State %1, on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shows once the grammar can run under an LR algorithm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It decides nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar declares no precedence.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ConstructionsPanel</name>
    <message>
        <source>Constructions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Construction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(0) automaton: closure and goto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(1) automaton: closure and goto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR(1) lookaheads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging LR(1) into LALR(1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(0) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SLR(1) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LALR(1) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LR(1) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression to NFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NFA to DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DFA to minimal DFA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This expression:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the grammar has no errors, its constructions play here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::DerivationsPanel</name>
    <message>
        <source>The shortest sentences, then a shortest one for each production. Double-click one to parse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>length %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an error in %1, on line %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derivations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leftmost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rightmost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Example sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare grammars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another Grammar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep This Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the grammar, as you edit it, with what it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest sentence to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to length </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the kept version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not end as a grammar does: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the grammar has no errors, its sentences show here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another grammar, or keep this version and then edit it, to find a shortest sentence that only one of the two has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the grammar has parsed an input, its derivation shows here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::DiagramView</name>
    <message>
        <source>Arrow keys pan, + and - zoom, 0 fits, Space goes to the next node, Enter opens it, Shift+Enter expands it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::DiagramsPanel</name>
    <message>
        <source>Diagrams</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find in the Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Railroad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lexer automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token set %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lexer mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grammar has no lexer of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagrams appear here once the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a state&apos;s number, a token or its text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a rule or a token</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::DiskWatcher</name>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program changed %1, and so have you. Undo brings yours back after a reload.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ExerciseCommands</name>
    <message>
        <source>Exercises (*%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Exercise</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ExerciseDialog</name>
    <message>
        <source>New Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Practise Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next states</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser&apos;s actions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols such as E +, or empty to have states chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State &amp;after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actions on &amp;input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for a &amp;grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task in your own words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grammar is the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grammar is to be repaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It must fit the method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings to accept, one a line; ε is the empty one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strings to reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withhold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbench panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other questions show this grammar, so it cannot be the solution too. Ask for the grammar in an exercise of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ExercisePage</name>
    <message>
        <source>Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the &amp;Workbench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers (*.%1);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. That is the file to hand in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the file&apos;s answers in the place of those here?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ExportDialog</name>
    <message>
        <source>%1 (line %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Parser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has not been analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has errors, so it cannot be exported.
%1:%2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking the proofs… The first time, this also builds their library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Building and comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 checks failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compile it with the project&apos;s own lexer, in place of Bison&apos;s files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs nothing but its language&apos;s standard library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has Lean check each theorem. The grammar&apos;s Lean code runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the export on this machine, and compares it with the preview on the tests, the input and generated sentences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsewright did not write these files. Replace them?

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export builds, and agrees with the preview.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ExportForm</name>
    <message>
        <source>&amp;Actions:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Main program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It parses files, and prints their trees and errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T&amp;race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser writes its steps to standard error, as XML.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F&amp;OLD rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds the passes and functions of the open rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;In place of Bison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes what Bison would, to compile with the project&apos;s own lexer and actions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those named after the language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Into</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FileCommands</name>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graphviz could not lay out a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FindBar</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::FixList</name>
    <message>
        <source>Fixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No declaration that was tried removes these conflicts. The rules have to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conflicts left in the grammar: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For this window only: the file cannot declare it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ForksPanel</name>
    <message>
        <source>Forks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only GLR forks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forks: %L1. Merges: %L2. Stacks that end: %L3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 The first %2 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::GrammarOptions</name>
    <message>
        <source>&amp;Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Start rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The most tokens that a decision may look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>k ≤ </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under LL, try alternatives in turn where lookahead does not decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, default</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::GrammarPanel</name>
    <message>
        <source>Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lexer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grammar files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;omplete Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to S&amp;ymbol…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Uses…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;FIRST and FOLLOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rena&amp;me Symbol…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ans&amp;wer for Lexer Rule…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lexer %1 lies beside this grammar.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::InputPanel</name>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy Term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type something to parse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shaped term</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input as it is parsed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair Errors and &amp;Go On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input Is a Token &amp;List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste Token List or &amp;yydebug Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Through It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the names of tokens, or paste a yydebug log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This looks like a yydebug log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Breakpoint in the &amp;Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (large, so read-only)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::JobRunner</name>
    <message>
        <source>Graphviz could not lay out the graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::KeptTests</name>
    <message>
        <source>An input of more than %1 MiB is not made into a test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No test was added, as the grammar cannot be run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No input was found that reaches another production.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::LayoutKeeper</name>
    <message>
        <source>%1 Layout</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::LessonBar</name>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::LexerPanel</name>
    <message>
        <source>Lexer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The states of the lexer&apos;s automaton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Why This Token?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is a list of tokens, so no lexer runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token was read here. Click one in the input, or step to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alive, and matches the text so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In state %1. Candidates still alive: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::MainWindow</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Menus</name>
    <message>
        <source>&amp;Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Grammar in &amp;Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Grammar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exer&amp;cises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New from This Grammar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save in Ano&amp;ther Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Handouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Parser…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close Grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open Input…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save Input As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Lexer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Le&amp;xer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Matching &amp;Bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To&amp;ggle Comment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfor&amp;m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fol&amp;ding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfold A&amp;ll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Show Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close &amp;Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Parsewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Parsewright</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsewright %1
A workbench for grammars.

It is under the MIT licence. The parsers that it exports are yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::OutlineModel</name>
    <message>
        <source>[%L1 to %L2]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 nested)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (built earlier)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::OutlinePanel</name>
    <message>
        <source>Tree Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readings side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s tree appears here once the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stretch of the input is ambiguous.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has errors: this is its tree once they are got past.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has an error: these are the pieces built.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::OutlineView</name>
    <message>
        <source>Tree Outline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Panel</name>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is from the last version of the grammar that worked.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PanelDock</name>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PathBar</name>
    <message>
        <source>The path from the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the start:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Picker</name>
    <message>
        <source>State %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Playback</name>
    <message>
        <source>There are no more forks that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run ends before it reaches the cursor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has no error.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Bac&amp;k to a Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Run to a Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Over a Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back O&amp;ver a Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step Back Ou&amp;t of the Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run to the &amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Jump to the Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Fork or Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Fork or &amp;Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the controls play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far Step and Play go at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By character</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By parser action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play, or step forward, to begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a step adds is bold, and what it rests on has a dotted frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running there…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Presentation</name>
    <message>
        <source>Presen&amp;tation Mode</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ProblemsModel</name>
    <message>
        <source>Problem</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems in the grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain Conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Fi&amp;x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Fix (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ProfilePanel</name>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wasted by it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wasted in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own, without those of the rules inside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps, of any rule, that its backtracks gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own steps that some backtrack gave up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps: %L1. Backtracking gave up %L2 (%L3%).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ProgramView</name>
    <message>
        <source>Flow graph of a rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::QuestionView</name>
    <message>
        <source>Given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hints come first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no answer to check yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This would earn %1% of the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes not shown: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go over your answer once more with that in mind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a rule for the shortest string, and check it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is missing or extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::ReadingView</name>
    <message>
        <source>Try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree of the reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this example in the input, and stop the run at the conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this example as a test of what the parser now makes of it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (the parser&apos;s choice)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::RewritesPanel</name>
    <message>
        <source>It does fire, on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern %1 does not match %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern&apos;s part %1 does not match %2.
By then the node is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern matches %1, but the guard %2 is false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not tried, because the earlier rule %1 fires on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not tried: a rule replaces this node on the way down, or the pass stops before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is from the last version of the rules that had no errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule to ask about</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why did this rule not fire here?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules have errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a pass in the Rules panel to see it rewrite the input&apos;s tree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passes run once the input has no errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules stop with an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before the pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Firings: %L1. What changes has a heavy outline. Pick a node on the left to ask why a rule did not fire on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before firing %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern binds nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Rewriting</name>
    <message>
        <source>The rules stop with an error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The passes have ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 matches %3 and leaves it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 matches %3. It is the last to fire before the error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 deletes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 puts several trees in the place of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 rewrites %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::RulesPanel</name>
    <message>
        <source>The rules have errors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLD rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write FOLD rules here to rewrite the input&apos;s tree, such as:

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems of the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open FOLD R&amp;ules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toggle Breakpoint on a FOLD Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a FOLD Function</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expression to evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call a function…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the input:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::StackModel</name>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (on trial)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lookahead %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Stage</name>
    <message>
        <source>PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a PDF with a page for each step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::StateModel</name>
    <message>
        <source>Item or symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead or action</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser reduces %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parser reports an error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no shift: precedence rules it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shift, and go to state %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>go to state %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::SymbolCommands</name>
    <message>
        <source>Mend the grammar&apos;s errors first: a use may lie in text that cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A literal has no name to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar already has a symbol named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the name “%1”, the grammar would not read as it does now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to a rule or token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>definition, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar changed meanwhile, so nothing was renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the cursor on a rule or a token first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::SymbolsPanel</name>
    <message>
        <source>Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules and tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rule</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only conflicts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST and FOLLOW</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the table that is run against the grammar&apos;s productions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action and goto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter states, as in 0 4 7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables appear here once the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %L1 of %L2. Columns: %L3 of %L4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results of the tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tests yet. Keep Input makes one of the current input, and Generate one for each production.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name Them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Input as a Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate Tests for Untested Productions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the Output of All Tests</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark What No Test Reaches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Tests…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the test fails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewrite what this test expects, so that it passes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this test&apos;s input in the Input panel, and go to where it differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tests run here on the open files, but do not name them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 productions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test was not run: it, or a file that it needs, has an error.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TextPane</name>
    <message>
        <source>Go to Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TokensPanel</name>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s tokens appear here once the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens before the error: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens: %L1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TransformDialog</name>
    <message>
        <source>Remove Left Recursion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule is left-recursive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-Factor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two alternatives of a rule begin alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Useless Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rule is part of some sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Empty Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no empty rule that can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Unit Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No alternative is just another rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand EBNF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule has a group, an option or a repetition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn Precedence into Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule has operators that a precedence declaration ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first %L1 lines are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transform %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now: %1
Afterwards: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::TreePanel</name>
    <message>
        <source>put in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parse tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One reading of several. Tree Outline has them side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input has errors, and this tree goes on past them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input&apos;s tree appears here once the grammar can run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Tryout</name>
    <message>
        <source>The input now runs by itself. Take an action to bring the example back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A syntax error follows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The input is accepted, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser stands at the dot. Take an action, and the run goes on that way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No text was found that the lexer turns into these tokens, so they are given to the parser as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parser was led here: left to itself, it takes another way at an earlier conflict.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::WelcomePage</name>
    <message>
        <source>Open Grammar…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Exercise…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a Sample Exercise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a grammar, lexer or input on the window to open it. %1 finds any command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a grammar, see its automaton, step through a parse and export a parser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New grammar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grammars that you open show here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::WhyView</name>
    <message>
        <source>Kind of set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule or item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FIRST of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>FOLLOW of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>state </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set has no token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grammar has no such sets now.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::Workspace</name>
    <message>
        <source>Main</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parsewright ended before these changes were saved, and has recovered them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>pw::WorkspaceTabs</name>
    <message>
        <source>Open grammars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close Grammar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
