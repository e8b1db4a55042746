<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>ActionTable</name>
    <message>
        <source>shift, and go to state %1: %2</source>
        <translation>schieben und zu Zustand %1 gehen: %2</translation>
    </message>
    <message>
        <source>go to state %1: %2</source>
        <translation>zu Zustand %1 gehen: %2</translation>
    </message>
    <message>
        <source>accept the input</source>
        <translation>die Eingabe akzeptieren</translation>
    </message>
    <message>
        <source>reduce %1</source>
        <translation>mit %1 reduzieren</translation>
    </message>
    <message>
        <source>report an error</source>
        <translation>einen Fehler melden</translation>
    </message>
    <message>
        <source>%1, by precedence</source>
        <translation>%1, nach Präzedenz</translation>
    </message>
    <message>
        <source>the tokens after it decide</source>
        <translation>die Token danach entscheiden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>; oder </translation>
    </message>
</context>
<context>
    <name>ActionTasks</name>
    <message>
        <source>The stack is “%1”, and the input “%2”.</source>
        <translation>Der Stapel ist „%1“ und die Eingabe „%2“.</translation>
    </message>
    <message>
        <source>Action %1 is still to come.</source>
        <translation>Aktion %1 steht noch aus.</translation>
    </message>
    <message>
        <source>Action %1, “%2”, is wrong.</source>
        <translation>Aktion %1, „%2“, ist falsch.</translation>
    </message>
    <message>
        <source>Action %1 is one too many.</source>
        <translation>Aktion %1 ist eine zu viel.</translation>
    </message>
    <message>
        <source>The run ends with “%1”.</source>
        <translation>Der Lauf endet mit „%1“.</translation>
    </message>
    <message>
        <source>%1 actions on %2</source>
        <translation>%1-Aktionen für %2</translation>
    </message>
    <message>
        <source>What does the %1 parser do next? Give each action, until it accepts or finds an error.</source>
        <translation>Was tut der %1-Parser als Nächstes? Geben Sie jede Aktion an, bis er akzeptiert oder einen Fehler findet.</translation>
    </message>
    <message>
        <source>Stack: %1
Input: %2</source>
        <translation>Stapel: %1
Eingabe: %2</translation>
    </message>
    <message>
        <source>%1 is on top of the stack, and %2 is next.</source>
        <translation>%1 liegt oben auf dem Stapel, und als Nächstes kommt %2.</translation>
    </message>
    <message>
        <source>%1 is both on top of the stack and next in the input.</source>
        <translation>%1 liegt oben auf dem Stapel und kommt auch in der Eingabe als Nächstes.</translation>
    </message>
    <message>
        <source>With %1 on top of the stack, %2 cannot come next.</source>
        <translation>Mit %1 oben auf dem Stapel kann %2 nicht als Nächstes kommen.</translation>
    </message>
    <message>
        <source>Only the symbol on top of the stack can be replaced.</source>
        <translation>Nur das oberste Symbol des Stapels kann ersetzt werden.</translation>
    </message>
    <message>
        <source>The state on top has the kernel %1.</source>
        <translation>Der oberste Zustand hat den Kern %1.</translation>
    </message>
    <message>
        <source>The state has no action on %1.</source>
        <translation>Der Zustand hat keine Aktion für %1.</translation>
    </message>
    <message>
        <source>An action is shift, reduce and a production of the grammar, accept or error.</source>
        <translation>Eine Aktion ist shift, reduce mit einer Produktion der Grammatik, accept oder error.</translation>
    </message>
    <message>
        <source>It is in the table, but loses the conflict.</source>
        <translation>Sie steht in der Tabelle, unterliegt aber im Konflikt.</translation>
    </message>
    <message>
        <source>It leads to the state that you called %1 before.</source>
        <translation>Sie führt zu dem Zustand, den Sie zuvor %1 genannt haben.</translation>
    </message>
    <message>
        <source>You called another state %1 before.</source>
        <translation>Sie haben zuvor einen anderen Zustand %1 genannt.</translation>
    </message>
    <message>
        <source>Write an action on each line: a production, match, accept or error. The top of the stack is at the left.</source>
        <translation>Schreiben Sie eine Aktion pro Zeile: eine Produktion, match, accept oder error. Das obere Ende des Stapels ist links.</translation>
    </message>
    <message>
        <source>A token on top of the stack must match the next one of the input. A nonterminal there is replaced by the right side that the table gives for that token.</source>
        <translation>Ein Token oben auf dem Stapel muss zum nächsten der Eingabe passen. Ein Nichtterminal dort wird durch die rechte Seite ersetzt, die die Tabelle für dieses Token angibt.</translation>
    </message>
    <message>
        <source>At a conflict it shifts, or else reduces by the earliest production.</source>
        <translation>Bei einem Konflikt schiebt er oder reduziert andernfalls mit der frühesten Produktion.</translation>
    </message>
    <message>
        <source>Write an action on each line: shift or s5, reduce A -&gt; a or r2, accept, or error.</source>
        <translation>Schreiben Sie eine Aktion pro Zeile: shift oder s5, reduce A -&gt; a oder r2, accept oder error.</translation>
    </message>
    <message>
        <source>Follow the stack through the automaton. Shift if the state has a dot before the next token; reduce if it has a finished item that this token may follow.</source>
        <translation>Folgen Sie dem Stapel durch den Automaten. Schieben Sie, wenn der Zustand einen Punkt vor dem nächsten Token hat; reduzieren Sie, wenn er ein vollständiges Item hat, auf das dieses Token folgen darf.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no, but precedence settles it</source>
        <translation>nein, aber die Präzedenz löst es</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Zustände</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>zu viele</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>answers needs --lexer</source>
        <translation>answers braucht --lexer</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Ein einzelnes JSON-Objekt ausgeben.</translation>
    </message>
    <message>
        <source>Print FIRST and FOLLOW of each rule.</source>
        <translation>FIRST und FOLLOW jeder Regel ausgeben.</translation>
    </message>
    <message>
        <source>Print the productions, and the LR or LL(1) table.</source>
        <translation>Die Produktionen und die LR- oder LL(1)-Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>Check that the LR table is safe, and say whether it finds every tree.</source>
        <translation>Prüfen, ob die LR-Tabelle sicher ist, und angeben, ob sie jeden Baum findet.</translation>
    </message>
    <message>
        <source>--compare takes two of lr0, slr, lalr, pager, ielr and lr1, as in lr1,lalr</source>
        <translation>--compare erwartet zwei von lr0, slr, lalr, pager, ielr und lr1, etwa lr1,lalr</translation>
    </message>
    <message>
        <source>Put two LR methods side by side: the states that merge, and the conflicts.</source>
        <translation>Zwei LR-Verfahren gegenüberstellen: die Zustände, die verschmelzen, und die Konflikte.</translation>
    </message>
    <message>
        <source>--json does not go with --compare</source>
        <translation>--json ist nicht mit --compare kombinierbar</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Diese Hilfe anzeigen.</translation>
    </message>
    <message>
        <source>This command.</source>
        <translation>Dieser Befehl.</translation>
    </message>
    <message>
        <source>The grammar. Its ending tells its format.</source>
        <translation>Die Grammatik. Ihre Endung bestimmt das Format.</translation>
    </message>
    <message>
        <source>Use this algorithm, not the grammar&apos;s own</source>
        <translation>Diesen Algorithmus statt dem der Grammatik verwenden</translation>
    </message>
    <message>
        <source>Look at up to K tokens where one does not decide.</source>
        <translation>Bis zu K Token ansehen, wo eines nicht entscheidet.</translation>
    </message>
    <message>
        <source>Under LL, try the alternatives in turn where lookahead does not decide.</source>
        <translation>Bei LL die Alternativen der Reihe nach versuchen, wo der Lookahead nicht entscheidet.</translation>
    </message>
    <message>
        <source>Start from this rule.</source>
        <translation>Mit dieser Regel beginnen.</translation>
    </message>
    <message>
        <source>Number the states and name the symbols as this does</source>
        <translation>Zustände und Symbole nach diesem Vorbild nummerieren und benennen</translation>
    </message>
    <message>
        <source>The Flex lexer of the grammar.</source>
        <translation>Der Flex-Lexer der Grammatik.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>one argument too many: %1</source>
        <translation>ein Argument zu viel: %1</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 erwartet einen der Werte %2, nicht „%3“</translation>
    </message>
    <message>
        <source>--backtrack goes with --algorithm ll</source>
        <translation>--backtrack gehört zu --algorithm ll</translation>
    </message>
    <message>
        <source>--lookahead takes a number from 1 to %1</source>
        <translation>--lookahead erwartet eine Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>cause %1 of %2: %3</source>
        <translation>Ursache %1 von %2: %3</translation>
    </message>
    <message>
        <source>Other conflicts with this cause: %1</source>
        <translation>Weitere Konflikte mit dieser Ursache: %1</translation>
    </message>
    <message>
        <source>State %1, on %2:</source>
        <translation>Zustand %1, bei %2:</translation>
    </message>
    <message>
        <source>Shortest way there: %1</source>
        <translation>Kürzester Weg dorthin: %1</translation>
    </message>
    <message>
        <source>Reached by: %1</source>
        <translation>Erreicht durch: %1</translation>
    </message>
    <message>
        <source>Reached, if earlier conflicts go its way, by: %1</source>
        <translation>Erreicht, wenn frühere Konflikte passend ausgehen, durch: %1</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Eingabe: %1</translation>
    </message>
    <message>
        <source>No text was found that the lexer turns into these tokens.</source>
        <translation>Es wurde kein Text gefunden, aus dem der Lexer diese Token macht.</translation>
    </message>
    <message>
        <source>%1 (as the parser does)</source>
        <translation>%1 (wie es der Parser tut)</translation>
    </message>
    <message>
        <source>   or   </source>
        <translation>   oder   </translation>
    </message>
    <message>
        <source>Fix: %1 (conflicts left: %2)</source>
        <translation>Korrektur: %1 (verbleibende Konflikte: %2)</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>die Ausgabe kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The notation to write</source>
        <translation>Die Notation der Ausgabe</translation>
    </message>
    <message>
        <source>--%1 takes a number from 1 to %2</source>
        <translation>--%1 erwartet eine Zahl von 1 bis %2</translation>
    </message>
    <message>
        <source>Print the rightmost derivation, with handles and viable prefixes.</source>
        <translation>Die Rechtsableitung ausgeben, mit Handles und lebensfähigen Präfixen.</translation>
    </message>
    <message>
        <source>Print N sentences, not 10.</source>
        <translation>N Sätze statt 10 ausgeben.</translation>
    </message>
    <message>
        <source>Print a shortest sentence for each production instead.</source>
        <translation>Stattdessen für jede Produktion einen kürzesten Satz ausgeben.</translation>
    </message>
    <message>
        <source>no more were found among sentences of up to %1 tokens</source>
        <translation>unter den Sätzen mit bis zu %1 Token wurden keine weiteren gefunden</translation>
    </message>
    <message>
        <source>Another grammar, of any format.</source>
        <translation>Eine weitere Grammatik in beliebigem Format.</translation>
    </message>
    <message>
        <source>Compare sentences of up to N tokens, not %1.</source>
        <translation>Sätze mit bis zu N statt %1 Token vergleichen.</translation>
    </message>
    <message>
        <source>Only in %1: </source>
        <translation>Nur in %1: </translation>
    </message>
    <message>
        <source>--%1 needs an LR algorithm; add --algorithm ielr</source>
        <translation>--%1 braucht einen LR-Algorithmus; ergänzen Sie --algorithm ielr</translation>
    </message>
    <message>
        <source>the grammar has no token %1</source>
        <translation>die Grammatik hat kein Token %1</translation>
    </message>
    <message>
        <source>the grammar has no rule %1</source>
        <translation>die Grammatik hat keine Regel %1</translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation>%1 ist nicht in %2</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 ist in %2</translation>
    </message>
    <message>
        <source>--state takes a number from 0 to %1</source>
        <translation>--state erwartet eine Zahl von 0 bis %1</translation>
    </message>
    <message>
        <source>the lookahead of %1</source>
        <translation>der Lookahead-Menge von %1</translation>
    </message>
    <message>
        <source>--why goes together with --first, --follow or --state</source>
        <translation>--why gehört zu --first, --follow oder --state</translation>
    </message>
    <message>
        <source>%1 gives no LR parser to compare with; check it by itself to see why</source>
        <translation>%1 ergibt keinen LR-Parser zum Vergleichen; prüfen Sie die Datei einzeln, um den Grund zu sehen</translation>
    </message>
    <message>
        <source>conflicts added: %1</source>
        <translation>neue Konflikte: %1</translation>
    </message>
    <message>
        <source>conflicts removed: %1</source>
        <translation>entfallene Konflikte: %1</translation>
    </message>
    <message>
        <source>Explain each conflict, with examples and fixes.</source>
        <translation>Jeden Konflikt erklären, mit Beispielen und Korrekturen.</translation>
    </message>
    <message>
        <source>Print what each precedence declaration decided.</source>
        <translation>Ausgeben, was jede Präzedenzdeklaration entschieden hat.</translation>
    </message>
    <message>
        <source>List the conflicts added and removed since this version of the grammar.</source>
        <translation>Die Konflikte auflisten, die seit dieser Version der Grammatik hinzugekommen oder entfallen sind.</translation>
    </message>
    <message>
        <source>Show the rules that put this token in a set. $ is the end of the input.</source>
        <translation>Die Regeln zeigen, die dieses Token in eine Menge bringen. $ ist das Ende der Eingabe.</translation>
    </message>
    <message>
        <source>For --why: the rule&apos;s FIRST set.</source>
        <translation>Für --why: die FIRST-Menge der Regel.</translation>
    </message>
    <message>
        <source>For --why: the rule&apos;s FOLLOW set.</source>
        <translation>Für --why: die FOLLOW-Menge der Regel.</translation>
    </message>
    <message>
        <source>For --why: the lookaheads of the state&apos;s items.</source>
        <translation>Für --why: die Lookaheads der Items des Zustands.</translation>
    </message>
    <message>
        <source>The language to write</source>
        <translation>Die Zielsprache</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>Der Ordner, in den geschrieben wird.</translation>
    </message>
    <message>
        <source>Add a main function that works as the parse command does.</source>
        <translation>Eine main-Funktion hinzufügen, die wie der Befehl parse arbeitet.</translation>
    </message>
    <message>
        <source>Make the parser write its steps to standard error, as XML.</source>
        <translation>Den Parser seine Schritte als XML auf die Standardfehlerausgabe schreiben lassen.</translation>
    </message>
    <message>
        <source>With --target c: write G.tab.c and G.tab.h, in place of Bison&apos;s.</source>
        <translation>Mit --target c: G.tab.c und G.tab.h als Ersatz für die von Bison schreiben.</translation>
    </message>
    <message>
        <source>Carry this set of the grammar&apos;s actions, or none.</source>
        <translation>Diese Aktionsmenge der Grammatik übernehmen, oder keine (none).</translation>
    </message>
    <message>
        <source>Add these FOLD passes and functions. GRAMMAR may then be left out.</source>
        <translation>Diese FOLD-Durchläufe und -Funktionen hinzufügen. GRAMMAR darf dann entfallen.</translation>
    </message>
    <message>
        <source>For Lean: set a module&apos;s name or place, such as module_prefix=My.Project. With --yacc: set a directive or a %define variable, such as output=parse.c.</source>
        <translation>Für Lean: Name oder Ort eines Moduls festlegen, etwa module_prefix=My.Project. Mit --yacc: eine Direktive oder eine %define-Variable setzen, etwa output=parse.c.</translation>
    </message>
    <message>
        <source>%1 is not from an export, so it is left alone; move it, or choose another folder</source>
        <translation>%1 stammt nicht aus einem Export und bleibt daher unberührt; verschieben Sie die Datei oder wählen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>there is no pass &quot;%1&quot;; the rules have: %2</source>
        <translation>es gibt keinen Durchlauf „%1“; die Regeln haben: %2</translation>
    </message>
    <message>
        <source>The FOLD rules.</source>
        <translation>Die FOLD-Regeln.</translation>
    </message>
    <message>
        <source>How to print the tree</source>
        <translation>Wie der Baum ausgegeben wird</translation>
    </message>
    <message>
        <source>Stop after this pass.</source>
        <translation>Nach diesem Durchlauf anhalten.</translation>
    </message>
    <message>
        <source>Print only errors.</source>
        <translation>Nur Fehler ausgeben.</translation>
    </message>
    <message>
        <source>Such as a call of one of their functions.</source>
        <translation>Etwa ein Aufruf einer ihrer Funktionen.</translation>
    </message>
    <message>
        <source>the tree has more than the %1 nodes that svg can lay out; use --format dot</source>
        <translation>der Baum hat mehr als die %1 Knoten, die svg anordnen kann; verwenden Sie --format dot</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Keine Antwort.</translation>
    </message>
    <message>
        <source>The exercise.</source>
        <translation>Die Übung.</translation>
    </message>
    <message>
        <source>A folder with a file of answers from each student.</source>
        <translation>Ein Ordner mit einer Antwortdatei pro Person.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read</source>
        <translation>%1 ist kein lesbarer Ordner</translation>
    </message>
    <message>
        <source>there are no answers in %1</source>
        <translation>in %1 gibt es keine Antworten</translation>
    </message>
    <message>
        <source>INPUT is a list of tokens, by name or in Hermes&apos;s JSON, or a yydebug log.</source>
        <translation>INPUT ist eine Liste von Token, als Namen oder im JSON von Hermes, oder ein yydebug-Protokoll.</translation>
    </message>
    <message>
        <source>A file, or - for standard input.</source>
        <translation>Eine Datei oder - für die Standardeingabe.</translation>
    </message>
    <message>
        <source>Report a grammar&apos;s problems, states and conflicts.</source>
        <translation>Probleme, Zustände und Konflikte einer Grammatik melden.</translation>
    </message>
    <message>
        <source>Say whether a grammar is LL(1), LR(0), SLR(1), LALR(1) and LR(1).</source>
        <translation>Angeben, ob eine Grammatik LL(1), LR(0), SLR(1), LALR(1) und LR(1) ist.</translation>
    </message>
    <message>
        <source>Print a grammar with its rules rewritten for the same language.</source>
        <translation>Eine Grammatik mit umgeformten Regeln für dieselbe Sprache ausgeben.</translation>
    </message>
    <message>
        <source>Parse an input and print its tree.</source>
        <translation>Eine Eingabe parsen und ihren Baum ausgeben.</translation>
    </message>
    <message>
        <source>Print each step of the lexer and the parser.</source>
        <translation>Jeden Schritt von Lexer und Parser ausgeben.</translation>
    </message>
    <message>
        <source>Print an input&apos;s leftmost or rightmost derivation.</source>
        <translation>Die Links- oder Rechtsableitung einer Eingabe ausgeben.</translation>
    </message>
    <message>
        <source>Print a grammar&apos;s shortest sentences.</source>
        <translation>Die kürzesten Sätze einer Grammatik ausgeben.</translation>
    </message>
    <message>
        <source>Find a shortest sentence that only one of two grammars has.</source>
        <translation>Einen kürzesten Satz finden, den nur eine von zwei Grammatiken hat.</translation>
    </message>
    <message>
        <source>Parse an input, run FOLD rules on its tree and print the result.</source>
        <translation>Eine Eingabe parsen, FOLD-Regeln auf ihren Baum anwenden und das Ergebnis ausgeben.</translation>
    </message>
    <message>
        <source>Call a function of FOLD rules and print its result.</source>
        <translation>Eine Funktion aus FOLD-Regeln aufrufen und ihr Ergebnis ausgeben.</translation>
    </message>
    <message>
        <source>Run files of tests.</source>
        <translation>Testdateien ausführen.</translation>
    </message>
    <message>
        <source>Mark a folder of answers to an exercise, as CSV.</source>
        <translation>Einen Ordner mit Antworten zu einer Übung bewerten, als CSV.</translation>
    </message>
    <message>
        <source>Write a parser that needs no library.</source>
        <translation>Einen Parser schreiben, der keine Bibliothek braucht.</translation>
    </message>
    <message>
        <source>Write a page about a grammar, or a worksheet.</source>
        <translation>Eine Seite über eine Grammatik oder ein Arbeitsblatt schreiben.</translation>
    </message>
    <message>
        <source>Print a grammar in another notation.</source>
        <translation>Eine Grammatik in einer anderen Notation ausgeben.</translation>
    </message>
    <message>
        <source>Print the outline of an answer for each Flex action that needs one.</source>
        <translation>Für jede Flex-Aktion, die eine Antwort braucht, deren Gerüst ausgeben.</translation>
    </message>
    <message>
        <source>Usage: parsewright-cli COMMAND GRAMMAR ...

</source>
        <translation>Aufruf: parsewright-cli COMMAND GRAMMAR ...

</translation>
    </message>
    <message>
        <source>
parsewright-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation>
parsewright-cli COMMAND --help listet die Optionen eines Befehls auf.
</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation>es gibt keinen Befehl „%1“</translation>
    </message>
    <message>
        <source>Graphviz could not lay out the picture</source>
        <translation>Graphviz konnte das Bild nicht anordnen</translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation>der Speicher reicht nicht aus, um fortzufahren</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Was ausgegeben wird</translation>
    </message>
    <message>
        <source>Print the tree of the rules as written, not the one that arrows shape.</source>
        <translation>Den Baum der Regeln ausgeben, wie sie geschrieben sind, nicht den durch Pfeile geformten.</translation>
    </message>
    <message>
        <source>With --format xml, put each element on a line of its own.</source>
        <translation>Mit --format xml jedes Element auf eine eigene Zeile setzen.</translation>
    </message>
    <message>
        <source>Go on after a syntax error, by the fewest insertions and deletions.</source>
        <translation>Nach einem Syntaxfehler mit möglichst wenigen Einfügungen und Löschungen fortfahren.</translation>
    </message>
    <message>
        <source>Only recognise the input.</source>
        <translation>Die Eingabe nur erkennen.</translation>
    </message>
    <message>
        <source>--indent needs --format xml</source>
        <translation>--indent braucht --format xml</translation>
    </message>
    <message>
        <source>How to print the steps</source>
        <translation>Wie die Schritte ausgegeben werden</translation>
    </message>
    <message>
        <source>the run has more than the %1 steps that can be traced</source>
        <translation>der Lauf hat mehr als die %1 Schritte, die protokolliert werden können</translation>
    </message>
    <message>
        <source>the report would replace %1</source>
        <translation>der Bericht würde %1 ersetzen</translation>
    </message>
    <message>
        <source>The page to write.</source>
        <translation>Die zu schreibende Seite.</translation>
    </message>
    <message>
        <source>Add a trace of this file, or of standard input for -.</source>
        <translation>Ein Protokoll dieser Datei hinzufügen, bei - eines der Standardeingabe.</translation>
    </message>
    <message>
        <source>Leave the tables blank, and write the answers to FILE-key.html.</source>
        <translation>Die Tabellen leer lassen und die Antworten in FILE-key.html schreiben.</translation>
    </message>
    <message>
        <source>name the page to write, as in -o report.html</source>
        <translation>geben Sie die zu schreibende Seite an, etwa -o report.html</translation>
    </message>
    <message>
        <source>%1: the tests reach %2 of %3 productions
</source>
        <translation>%1: die Tests erreichen %2 von %3 Produktionen
</translation>
    </message>
    <message>
        <source>%1: the tests fire %2 of %3 rules
</source>
        <translation>%1: die Tests lassen %2 von %3 Regeln feuern
</translation>
    </message>
    <message>
        <source>%1: outputs accepted: %2; tests added: %3
</source>
        <translation>%1: akzeptierte Ausgaben: %2; hinzugefügte Tests: %3
</translation>
    </message>
    <message>
        <source>found no test; in a folder, the names of test files end in %1</source>
        <translation>kein Test gefunden; in einem Ordner enden die Namen von Testdateien auf %1</translation>
    </message>
    <message>
        <source>%1 of %2 tests passed
</source>
        <translation>%1 von %2 Tests bestanden
</translation>
    </message>
    <message>
        <source>Files of tests, or folders that hold them.</source>
        <translation>Testdateien oder Ordner, die sie enthalten.</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML.</source>
        <translation>Die Ergebnisse als JUnit-XML schreiben.</translation>
    </message>
    <message>
        <source>Rewrite each expectation that differs from the output.</source>
        <translation>Jede Erwartung überschreiben, die von der Ausgabe abweicht.</translation>
    </message>
    <message>
        <source>List the productions and rules that no test reaches.</source>
        <translation>Die Produktionen und Regeln auflisten, die kein Test erreicht.</translation>
    </message>
    <message>
        <source>Add a test for each production that none reaches.</source>
        <translation>Für jede Produktion, die kein Test erreicht, einen hinzufügen.</translation>
    </message>
    <message>
        <source>The transformation</source>
        <translation>Die Umformung</translation>
    </message>
    <message>
        <source>--apply is missing</source>
        <translation>--apply fehlt</translation>
    </message>
</context>
<context>
    <name>Comparing</name>
    <message>
        <source>%1: states %2, conflicts %3.</source>
        <translation>%1: Zustände %2, Konflikte %3.</translation>
    </message>
    <message>
        <source>No states merge.</source>
        <translation>Keine Zustände verschmelzen.</translation>
    </message>
    <message>
        <source>Groups of states that merge: %1.</source>
        <translation>Gruppen von Zuständen, die verschmelzen: %1.</translation>
    </message>
    <message>
        <source>Neither has a conflict that the other avoids.</source>
        <translation>Keines der Verfahren hat einen Konflikt, den das andere vermeidet.</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 neben %2</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Items</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Konflikt</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>The languages differ: each has a sentence that the other lacks.</source>
        <translation>Die Sprachen unterscheiden sich: Jede hat einen Satz, der der anderen fehlt.</translation>
    </message>
    <message>
        <source>The grammars are too large to compare.</source>
        <translation>Die Grammatiken sind zu groß für einen Vergleich.</translation>
    </message>
    <message>
        <source>The languages differ. Up to length %1, every sentence of %2 is also one of %3.</source>
        <translation>Die Sprachen unterscheiden sich. Bis zur Länge %1 ist jeder Satz von %2 auch einer von %3.</translation>
    </message>
    <message>
        <source>Up to length %1, the two grammars have the same sentences.</source>
        <translation>Bis zur Länge %1 haben beide Grammatiken dieselben Sätze.</translation>
    </message>
    <message>
        <source>%1 Longer ones are too many to compare.</source>
        <translation>%1 Längere gibt es zu viele, um sie zu vergleichen.</translation>
    </message>
</context>
<context>
    <name>Converting</name>
    <message>
        <source>The copy will differ from this grammar:

%1</source>
        <translation>Die Kopie wird von dieser Grammatik abweichen:

%1</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Als %1 speichern</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors before you save it in another format.</source>
        <translation>Beheben Sie die Fehler der Grammatik, bevor Sie sie in einem anderen Format speichern.</translation>
    </message>
</context>
<context>
    <name>CopyAs</name>
    <message>
        <source>There is nothing to copy until the grammar can run.</source>
        <translation>Solange die Grammatik nicht lauffähig ist, gibt es nichts zu kopieren.</translation>
    </message>
    <message>
        <source>At most %L1 cells can be copied. Filter the table, or shorten the input.</source>
        <translation>Höchstens %L1 Zellen können kopiert werden. Filtern Sie die Tabelle oder kürzen Sie die Eingabe.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Als %1 kopieren</translation>
    </message>
</context>
<context>
    <name>DerivationText</name>
    <message>
        <source>Leftmost derivation</source>
        <translation>Linksableitung</translation>
    </message>
    <message>
        <source>Rightmost derivation</source>
        <translation>Rechtsableitung</translation>
    </message>
    <message>
        <source>Sentential form</source>
        <translation>Satzform</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Handle</translation>
    </message>
    <message>
        <source>Viable prefix</source>
        <translation>Lebensfähiges Präfix</translation>
    </message>
    <message>
        <source>Parse tree</source>
        <translation>Syntaxbaum</translation>
    </message>
    <message>
        <source>From the start symbol, each step replaces the leftmost nonterminal. A top-down parser chooses the productions in this order.</source>
        <translation>Vom Startsymbol aus ersetzt jeder Schritt das am weitesten links stehende Nichtterminal. Ein Top-down-Parser wählt die Produktionen in dieser Reihenfolge.</translation>
    </message>
    <message>
        <source>From the start symbol, each step replaces the rightmost nonterminal. An LR parser reduces by the same productions, from the last to the first.</source>
        <translation>Vom Startsymbol aus ersetzt jeder Schritt das am weitesten rechts stehende Nichtterminal. Ein LR-Parser reduziert mit denselben Produktionen, von der letzten zur ersten.</translation>
    </message>
    <message>
        <source>The leftmost nonterminal is %1. It becomes %2, which is underlined.</source>
        <translation>Das Nichtterminal ganz links ist %1. Es wird zu %2 (unterstrichen).</translation>
    </message>
    <message>
        <source>The rightmost nonterminal is %1. It becomes %2, the handle, which is underlined. An LR parser reduces it when its stack is the viable prefix %3, which is overlined.</source>
        <translation>Das Nichtterminal ganz rechts ist %1. Es wird zu %2, dem Handle (unterstrichen). Ein LR-Parser reduziert es, wenn sein Stapel das lebensfähige Präfix %3 (überstrichen) ist.</translation>
    </message>
    <message>
        <source>The input has an error, so it has no derivation.</source>
        <translation>Die Eingabe hat einen Fehler und daher keine Ableitung.</translation>
    </message>
</context>
<context>
    <name>DfaText</name>
    <message>
        <source>(host code)</source>
        <translation>(Host-Code)</translation>
    </message>
    <message>
        <source>(error)</source>
        <translation>(Fehler)</translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation>(überspringen)</translation>
    </message>
    <message>
        <source>(start)</source>
        <translation>(Start)</translation>
    </message>
</context>
<context>
    <name>DiagramExport</name>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>%1-Dateien (*.%2)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>Bild &amp;kopieren</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Als %1 speichern…</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>&amp;Calculator</source>
        <translation>&amp;Taschenrechner</translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation>&amp;JSON</translation>
    </message>
    <message>
        <source>&amp;Textbook Expressions</source>
        <translation>Lehrbuch-&amp;Ausdrücke</translation>
    </message>
    <message>
        <source>&amp;Dangling Else</source>
        <translation>Hängendes &amp;Else</translation>
    </message>
    <message>
        <source>JSON in T&amp;Meta</source>
        <translation>JSON in T&amp;Meta</translation>
    </message>
    <message>
        <source>JSON in &amp;Lean Parser Generator</source>
        <translation>JSON in &amp;Lean Parser Generator</translation>
    </message>
    <message>
        <source>&amp;Queries in REx</source>
        <translation>Abfragen in &amp;REx</translation>
    </message>
    <message>
        <source>Formulas in &amp;Hermes</source>
        <translation>Formeln in &amp;Hermes</translation>
    </message>
    <message>
        <source>Settings File in &amp;Yacc and Flex</source>
        <translation>Einstellungsdatei in &amp;Yacc und Flex</translation>
    </message>
    <message>
        <source>A Compiler in &amp;FOLD</source>
        <translation>Ein Compiler in &amp;FOLD</translation>
    </message>
    <message>
        <source>&amp;Words: Functions in FOLD</source>
        <translation>&amp;Wörter: Funktionen in FOLD</translation>
    </message>
    <message>
        <source>Te&amp;xtbook</source>
        <translation>Lehr&amp;buch</translation>
    </message>
</context>
<context>
    <name>ExpressionText</name>
    <message>
        <source>Thompson&apos;s construction takes characters, classes, choices and repeats, but no look-around, anchor, back-reference, lazy repeat, difference or trailing context.</source>
        <translation>Die Thompson-Konstruktion erlaubt Zeichen, Klassen, Alternativen und Wiederholungen, aber weder Lookaround, Anker, Rückverweise, genügsame Wiederholungen, Differenzen noch Folgekontext.</translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation>(überspringen)</translation>
    </message>
    <message>
        <source>(other)</source>
        <translation>(sonstige)</translation>
    </message>
    <message>
        <source>The grammar has no tokens.</source>
        <translation>Die Grammatik hat keine Token.</translation>
    </message>
    <message>
        <source>Left out, as they are not plain regular expressions: %1. </source>
        <translation>Ausgelassen, da keine reinen regulären Ausdrücke: %1. </translation>
    </message>
    <message>
        <source>The grammar&apos;s own lexer has other rules for which token wins.</source>
        <translation>Der eigene Lexer der Grammatik entscheidet nach anderen Regeln, welches Token gewinnt.</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>akzeptieren</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Grammars (%1);;All files (*)</source>
        <translation>Grammatiken (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>%1 names no grammar that could be found. Open a grammar first.</source>
        <translation>%1 nennt keine auffindbare Grammatik. Öffnen Sie zuerst eine Grammatik.</translation>
    </message>
    <message>
        <source>Open Grammar</source>
        <translation>Grammatik öffnen</translation>
    </message>
    <message>
        <source>FOLD rules (*.fold);;All files (*)</source>
        <translation>FOLD-Regeln (*.fold);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open FOLD Rules</source>
        <translation>FOLD-Regeln öffnen</translation>
    </message>
    <message>
        <source>input</source>
        <translation>eingabe</translation>
    </message>
    <message>
        <source>Open Lexer</source>
        <translation>Lexer öffnen</translation>
    </message>
    <message>
        <source>Open Input</source>
        <translation>Eingabe öffnen</translation>
    </message>
    <message>
        <source>Tests (*%1);;All files (*)</source>
        <translation>Tests (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Tests</source>
        <translation>Tests öffnen</translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>%1 speichern unter</translation>
    </message>
    <message>
        <source>Save the input that you typed?</source>
        <translation>Die getippte Eingabe speichern?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Die Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Replace its changes with yours?</source>
        <translation>Ein anderes Programm hat %1 geändert. Dessen Änderungen durch Ihre ersetzen?</translation>
    </message>
    <message>
        <source>%1
Another program may have changed it. Replace it?</source>
        <translation>%1
Ein anderes Programm hat die Datei vielleicht geändert. Ersetzen?</translation>
    </message>
    <message>
        <source>Flex lexers (*.l *.ll);;All files (*)</source>
        <translation>Flex-Lexer (*.l *.ll);;Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot make the folder %1</source>
        <translation>der Ordner %1 kann nicht angelegt werden</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>%1 kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>die Datei überschreitet die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>it is not valid %1</source>
        <translation>kein gültiges %1</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>%1 kann nicht geschrieben werden: %2</translation>
    </message>
    <message>
        <source>%1 does not end as a grammar does: %2</source>
        <translation>%1 hat nicht die Endung einer Grammatik: %2</translation>
    </message>
</context>
<context>
    <name>FillingText</name>
    <message>
        <source>%1 Under %2 there is an entry already: a conflict.</source>
        <translation>%1 Unter %2 steht schon ein Eintrag: ein Konflikt.</translation>
    </message>
    <message>
        <source>No cell has two entries, so %1 can parse with it.</source>
        <translation>Keine Zelle hat zwei Einträge, also kann %1 damit parsen.</translation>
    </message>
    <message>
        <source>One cell has several entries, so the grammar is not %1.</source>
        <translation>Eine Zelle hat mehrere Einträge, also ist die Grammatik nicht %1.</translation>
    </message>
    <message>
        <source>%L1 cells have several entries, so the grammar is not %2.</source>
        <translation>%L1 Zellen haben mehrere Einträge, also ist die Grammatik nicht %2.</translation>
    </message>
    <message>
        <source>The table is full, and an empty cell is an error. %1</source>
        <translation>Die Tabelle ist fertig, und eine leere Zelle bedeutet einen Fehler. %1</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>%1-Tabelle</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Each state gives a row. Its edges become shifts and gotos, and its items with the dot at the end become reductions.</source>
        <translation>Jeder Zustand ergibt eine Zeile. Seine Kanten werden zu Shifts und Gotos, seine Items mit dem Punkt am Ende zu Reduktionen.</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>%1 goes to I%3 on the token %2, so the parser shifts it: s%3.</source>
        <translation>%1 geht mit dem Token %2 zu I%3, also schiebt der Parser es: s%3.</translation>
    </message>
    <message>
        <source>%1 goes to I%3 on the nonterminal %2, so after a reduction to %2 the parser goes to %3.</source>
        <translation>%1 geht mit dem Nichtterminal %2 zu I%3, also geht der Parser nach einer Reduktion auf %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 holds %2, so at the end of the input the parser accepts.</source>
        <translation>%1 enthält %2, also akzeptiert der Parser am Ende der Eingabe.</translation>
    </message>
    <message>
        <source>%1 holds %2, which is complete, so the parser reduces by production %3 %4.</source>
        <translation>%1 enthält das vollständige Item %2, also reduziert der Parser mit Produktion %3, und zwar %4.</translation>
    </message>
    <message>
        <source>whatever comes next</source>
        <translation>bei jedem nächsten Token</translation>
    </message>
    <message>
        <source>on FOLLOW(%1) = %2</source>
        <translation>bei FOLLOW(%1) = %2</translation>
    </message>
    <message>
        <source>on the item&apos;s lookaheads, %1</source>
        <translation>bei den Lookaheads des Items, %1</translation>
    </message>
    <message>
        <source>the shift wins</source>
        <translation>gewinnt das Schieben</translation>
    </message>
    <message>
        <source>the reduction wins</source>
        <translation>gewinnt die Reduktion</translation>
    </message>
    <message>
        <source>it is an error</source>
        <translation>ist es ein Fehler</translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and groups to the right, so %3.</source>
        <translation>%1 bindet so stark wie %2 und gruppiert nach rechts, also %3.</translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and groups to the left, so %3.</source>
        <translation>%1 bindet so stark wie %2 und gruppiert nach links, also %3.</translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and is not associative, so %3.</source>
        <translation>%1 bindet so stark wie %2 und ist nicht assoziativ, also %3.</translation>
    </message>
    <message>
        <source>%1 binds tighter than %2, so %3.</source>
        <translation>%1 bindet stärker als %2, also %3.</translation>
    </message>
    <message>
        <source>%1 binds looser than %2, so %3.</source>
        <translation>%1 bindet schwächer als %2, also %3.</translation>
    </message>
    <message>
        <source>Under %1, an ordered choice decides for its earlier alternative.</source>
        <translation>Unter %1 entscheidet eine geordnete Auswahl für ihre frühere Alternative.</translation>
    </message>
    <message>
        <source>Precedence decides: %1</source>
        <translation>Die Präzedenz entscheidet: %1</translation>
    </message>
    <message>
        <source>A cell says which production to choose for a nonterminal when a token comes next. Each production goes under the tokens that it can begin with.</source>
        <translation>Eine Zelle sagt, welche Produktion für ein Nichtterminal zu wählen ist, wenn ein Token als Nächstes kommt. Jede Produktion kommt unter die Token, mit denen sie beginnen kann.</translation>
    </message>
    <message>
        <source>Nonterminal</source>
        <translation>Nichtterminal</translation>
    </message>
    <message>
        <source>%1 goes under %2, the tokens of FIRST(%3).</source>
        <translation>%1 kommt unter %2, die Token von FIRST(%3).</translation>
    </message>
    <message>
        <source>%1 can derive the empty string, so it goes under FOLLOW(%2) = %3.</source>
        <translation>%1 kann das leere Wort ableiten und kommt daher unter FOLLOW(%2) = %3.</translation>
    </message>
</context>
<context>
    <name>GrammarTasks</name>
    <message>
        <source>Try to derive “%1” by hand.</source>
        <translation>Versuchen Sie, „%1“ von Hand abzuleiten.</translation>
    </message>
    <message>
        <source>The grammar accepts “%1”, and should not.</source>
        <translation>Die Grammatik akzeptiert „%1“, sollte es aber nicht.</translation>
    </message>
    <message>
        <source>Its rules derive more than the language has.</source>
        <translation>Ihre Regeln leiten mehr ab, als die Sprache enthält.</translation>
    </message>
    <message>
        <source>The grammar rejects “%1”, and should not.</source>
        <translation>Die Grammatik lehnt „%1“ ab, sollte es aber nicht.</translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation>Am Anfang: %1.</translation>
    </message>
    <message>
        <source>After “%1”: %2.</source>
        <translation>Nach „%1“: %2.</translation>
    </message>
    <message>
        <source>The grammar is not %1.</source>
        <translation>Die Grammatik ist nicht %1.</translation>
    </message>
    <message>
        <source>The grammar has an error on line %1.</source>
        <translation>Die Grammatik hat einen Fehler in Zeile %1.</translation>
    </message>
    <message>
        <source>Repair a grammar</source>
        <translation>Eine Grammatik reparieren</translation>
    </message>
    <message>
        <source>Write a grammar</source>
        <translation>Eine Grammatik schreiben</translation>
    </message>
    <message>
        <source>The grammar must accept and reject these strings.</source>
        <translation>Die Grammatik muss diese Zeichenketten akzeptieren bzw. ablehnen.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Akzeptieren</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Write it as a .%1 file.</source>
        <translation>Schreiben Sie sie als .%1-Datei.</translation>
    </message>
    <message>
        <source>One token must choose among a rule&apos;s alternatives. Turn left recursion into right recursion, and factor out what alternatives begin with.</source>
        <translation>Ein Token muss genügen, um zwischen den Alternativen einer Regel zu wählen. Wandeln Sie Linksrekursion in Rechtsrekursion um und klammern Sie gemeinsame Anfänge von Alternativen aus.</translation>
    </message>
    <message>
        <source>Give each kind of phrase a rule, and each level of precedence its own. Start from the shortest strings, and let recursion make the rest.</source>
        <translation>Geben Sie jeder Art von Satzteil und jeder Präzedenzstufe eine eigene Regel. Beginnen Sie mit den kürzesten Zeichenketten und überlassen Sie den Rest der Rekursion.</translation>
    </message>
    <message>
        <source>Its rules must be %1.</source>
        <translation>Ihre Regeln müssen %1 sein.</translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>DFA to minimal DFA</source>
        <translation>DEA zu minimalem DEA</translation>
    </message>
    <message>
        <source>At first, states are grouped only by whether they accept, and what.</source>
        <translation>Zunächst werden die Zustände nur danach gruppiert, ob und was sie akzeptieren.</translation>
    </message>
    <message>
        <source>No character splits a group any more, so no text tells the states of a group apart. Each group becomes one state.</source>
        <translation>Kein Zeichen teilt mehr eine Gruppe, also unterscheidet kein Text die Zustände einer Gruppe. Jede Gruppe wird zu einem Zustand.</translation>
    </message>
    <message>
        <source>The minimal DFA has %1, where the DFA had %2.</source>
        <translation>Der minimale DEA hat %1, der ursprüngliche hatte %2.</translation>
    </message>
    <message>
        <source>States that no text tells apart can be one. They are found by splitting groups of states until nothing splits. %1</source>
        <translation>Zustände, die kein Text unterscheidet, lassen sich zusammenlegen. Man findet sie, indem man Gruppen von Zuständen teilt, bis sich nichts mehr teilt. %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>DFA</source>
        <translation>DEA</translation>
    </message>
    <message>
        <source>Minimal DFA</source>
        <translation>Minimaler DEA</translation>
    </message>
    <message>
        <source>%1 goes nowhere</source>
        <translation>von %1 geht es nicht weiter</translation>
    </message>
    <message>
        <source>%1 goes into group %2</source>
        <translation>von %1 geht es in Gruppe %2</translation>
    </message>
    <message>
        <source>Group %1 splits, because on %2 its states part: %3.</source>
        <translation>Gruppe %1 teilt sich, weil ihre Zustände bei %2 auseinandergehen: %3.</translation>
    </message>
    <message>
        <source>%1 is alone in its group, so it stays. Its moves lead to the states that stand for their groups.</source>
        <translation>%1 ist allein in seiner Gruppe und bleibt daher. Seine Züge führen zu den Zuständen, die für ihre Gruppen stehen.</translation>
    </message>
    <message>
        <source>%1 stands for all of %2, and has the moves that they share.</source>
        <translation>%1 steht für alle aus %2 und hat deren gemeinsame Züge.</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>Mend the grammar&apos;s errors before you make a handout.</source>
        <translation>Beheben Sie die Fehler der Grammatik, bevor Sie ein Handout erstellen.</translation>
    </message>
    <message>
        <source>The key goes into %1, which exists. Replace it?</source>
        <translation>Die Lösungen kommen in die Datei %1, die schon existiert. Ersetzen?</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>The input is still being parsed.</source>
        <translation>Die Eingabe wird noch geparst.</translation>
    </message>
    <message>
        <source>Include a &amp;Trace of the Input</source>
        <translation>Protokoll der &amp;Eingabe aufnehmen</translation>
    </message>
    <message>
        <source>Save &amp;Report…</source>
        <translation>&amp;Bericht speichern…</translation>
    </message>
    <message>
        <source>Save &amp;Worksheet and Key…</source>
        <translation>&amp;Arbeitsblatt und Lösungen speichern…</translation>
    </message>
    <message>
        <source>Save Run as &amp;PDF…</source>
        <translation>Lauf als P&amp;DF speichern…</translation>
    </message>
    <message>
        <source>&amp;Productions</source>
        <translation>&amp;Produktionen</translation>
    </message>
    <message>
        <source>&amp;Sets</source>
        <translation>&amp;Mengen</translation>
    </message>
    <message>
        <source>Parsing &amp;Table</source>
        <translation>Analyse&amp;tabelle</translation>
    </message>
    <message>
        <source>T&amp;race</source>
        <translation>P&amp;rotokoll</translation>
    </message>
</context>
<context>
    <name>ItemTasks</name>
    <message>
        <source>One of its lookaheads is no token of the grammar.</source>
        <translation>Einer seiner Lookaheads ist kein Token der Grammatik.</translation>
    </message>
    <message>
        <source>Write an item on each line, with its lookaheads after a comma: A -&gt; a . B, c $</source>
        <translation>Schreiben Sie ein Item pro Zeile, mit seinen Lookaheads nach einem Komma: A -&gt; a . B, c $</translation>
    </message>
    <message>
        <source>Write an item on each line: A -&gt; a . B</source>
        <translation>Schreiben Sie ein Item pro Zeile: A -&gt; a . B</translation>
    </message>
    <message>
        <source>For an item A → α • B β with the lookahead a, add B → • γ for each production of B, with the lookaheads FIRST(β a). Repeat until nothing is new.</source>
        <translation>Fügen Sie zu einem Item A → α • B β mit dem Lookahead a für jede Produktion von B das Item B → • γ mit den Lookaheads FIRST(β a) hinzu. Wiederholen Sie das, bis nichts Neues hinzukommt.</translation>
    </message>
    <message>
        <source>Wherever a dot is before a nonterminal, add each of its productions with the dot at the left. Repeat until nothing is new.</source>
        <translation>Wo ein Punkt vor einem Nichtterminal steht, fügen Sie jede seiner Produktionen mit dem Punkt ganz links hinzu. Wiederholen Sie das, bis nichts Neues hinzukommt.</translation>
    </message>
    <message>
        <source>A state begins with a line such as “state 0”.</source>
        <translation>Ein Zustand beginnt mit einer Zeile wie „state 0“.</translation>
    </message>
    <message>
        <source>It is neither a production of the grammar with a dot in it, nor an arrow such as “on a go to 1”.</source>
        <translation>Das ist weder eine Produktion der Grammatik mit einem Punkt noch ein Pfeil wie „on a go to 1“.</translation>
    </message>
    <message>
        <source>The arrow on %1 is missing from %2.</source>
        <translation>In %2 fehlt der Pfeil für %1.</translation>
    </message>
    <message>
        <source>An arrow is missing from %1.</source>
        <translation>In %1 fehlt ein Pfeil.</translation>
    </message>
    <message>
        <source>Each symbol that follows a dot has an arrow.</source>
        <translation>Jedes Symbol, das auf einen Punkt folgt, hat einen Pfeil.</translation>
    </message>
    <message>
        <source>There should be no arrow on %1 from %2.</source>
        <translation>Von %2 sollte kein Pfeil für %1 ausgehen.</translation>
    </message>
    <message>
        <source>%1 start state</source>
        <translation>%1-Startzustand</translation>
    </message>
    <message>
        <source>%1 closure after %2</source>
        <translation>%1-Hülle nach %2</translation>
    </message>
    <message>
        <source>This is the kernel of a state of the %1 automaton. Complete its closure.</source>
        <translation>Dies ist der Kern eines Zustands des %1-Automaten. Vervollständigen Sie seine Hülle.</translation>
    </message>
    <message>
        <source>%1 next state: %2</source>
        <translation>%1-Folgezustand: %2</translation>
    </message>
    <message>
        <source>This is a state of the %1 automaton. Give all the items of the state that it goes to on %2.</source>
        <translation>Dies ist ein Zustand des %1-Automaten. Geben Sie alle Items des Zustands an, in den er mit %2 übergeht.</translation>
    </message>
    <message>
        <source>Include the lookaheads that merging brings to that state.</source>
        <translation>Geben Sie auch die Lookaheads an, die das Verschmelzen in diesen Zustand bringt.</translation>
    </message>
    <message>
        <source>Take the items whose dot is before %1, and move the dot over it.</source>
        <translation>Nehmen Sie die Items, deren Punkt vor %1 steht, und rücken Sie den Punkt darüber.</translation>
    </message>
    <message>
        <source>An item is a production of the grammar with one dot in it.</source>
        <translation>Ein Item ist eine Produktion der Grammatik mit genau einem Punkt.</translation>
    </message>
    <message>
        <source>the state</source>
        <translation>diesem Zustand</translation>
    </message>
    <message>
        <source>%1 automaton</source>
        <translation>%1-Automat</translation>
    </message>
    <message>
        <source>Build the %1 automaton. Number its states as you like.</source>
        <translation>Konstruieren Sie den %1-Automaten. Nummerieren Sie seine Zustände beliebig.</translation>
    </message>
    <message>
        <source>Begin a state with “state 1”, and write an arrow as “on a go to 2”.</source>
        <translation>Beginnen Sie einen Zustand mit „state 1“ und schreiben Sie einen Pfeil als „on a go to 2“.</translation>
    </message>
    <message>
        <source>Then, for each symbol that follows a dot, move the dot over it to get the kernel of the next state.</source>
        <translation>Rücken Sie dann den Punkt über jedes Symbol, das auf einen Punkt folgt; so erhalten Sie jeweils den Kern des Folgezustands.</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
</context>
<context>
    <name>ItemText</name>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>An LR(1) item also has lookaheads: the tokens that may come after its production. States are the same only if their lookaheads are.</source>
        <translation>Ein LR(1)-Item hat außerdem Lookaheads: die Token, die nach seiner Produktion kommen dürfen. Zustände sind nur gleich, wenn auch ihre Lookaheads es sind.</translation>
    </message>
    <message>
        <source>A state is a set of items: productions with a dot after what the parser has seen. Closure completes a state, and goto leads to the next.</source>
        <translation>Ein Zustand ist eine Menge von Items: Produktionen mit einem Punkt hinter dem, was der Parser gesehen hat. Die Hülle vervollständigt einen Zustand, und Goto führt zum nächsten.</translation>
    </message>
    <message>
        <source>Every state has its gotos, so the automaton is complete, with %1.</source>
        <translation>Jeder Zustand hat seine Gotos, also ist der Automat vollständig. Er hat %1.</translation>
    </message>
    <message>
        <source>LALR keeps the LR(0) states. Lookaheads arise in closures, and spread along the gotos until no item gains any.</source>
        <translation>LALR behält die LR(0)-Zustände. Lookaheads entstehen in den Hüllen und breiten sich entlang der Gotos aus, bis kein Item mehr welche hinzugewinnt.</translation>
    </message>
    <message>
        <source>Only the end of the input can come after %1.</source>
        <translation>Nach %1 kann nur das Ende der Eingabe kommen.</translation>
    </message>
    <message>
        <source>Pass 1 goes through the states in order.</source>
        <translation>Durchlauf 1 geht die Zustände der Reihe nach durch.</translation>
    </message>
    <message>
        <source>Pass %1 goes through them again, since a state may have gained lookaheads after its turn.</source>
        <translation>Durchlauf %1 geht sie erneut durch, da ein Zustand Lookaheads erhalten haben kann, nachdem er an der Reihe war.</translation>
    </message>
    <message>
        <source>That pass added nothing, so these are the LALR(1) lookaheads. An item with its dot at the end reduces on them.</source>
        <translation>Dieser Durchlauf hat nichts ergänzt, also sind dies die LALR(1)-Lookaheads. Ein Item mit dem Punkt am Ende reduziert bei ihnen.</translation>
    </message>
    <message>
        <source>The LR(1) automaton has %1. Those with the same core, their items without lookaheads, merge into one LALR state.</source>
        <translation>Der LR(1)-Automat hat %1. Solche mit demselben LR(0)-Anteil, also denselben Items ohne Lookaheads, verschmelzen zu einem LALR-Zustand.</translation>
    </message>
    <message>
        <source>No two states have the same core, so LALR too has %1.</source>
        <translation>Keine zwei Zustände haben denselben LR(0)-Anteil, also hat auch LALR %1.</translation>
    </message>
    <message>
        <source>No two cores are the same any more. LALR has %1, which its table numbers afresh.</source>
        <translation>Keine zwei LR(0)-Anteile sind mehr gleich. LALR hat %1; seine Tabelle nummeriert neu.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>Goto</source>
        <translation>Goto</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Lookahead</translation>
    </message>
    <message>
        <source>LALR</source>
        <translation>LALR</translation>
    </message>
    <message>
        <source>I0 begins with %1: nothing has been read, and a whole sentence is due.</source>
        <translation>I0 beginnt mit %1: Nichts ist gelesen, und ein ganzer Satz wird erwartet.</translation>
    </message>
    <message>
        <source>Closure of %1: in %2 the dot stands before %3, so each production of %3 joins, with its dot at the start.</source>
        <translation>Hülle von %1: In %2 steht der Punkt vor %3, also kommt jede Produktion von %3 hinzu, mit dem Punkt am Anfang.</translation>
    </message>
    <message>
        <source>that item&apos;s own, as nothing comes after %1</source>
        <translation>die des Items selbst, da nach %1 nichts kommt</translation>
    </message>
    <message>
        <source>from FIRST(%1) and, as that can be empty, from the item&apos;s own</source>
        <translation>aus FIRST(%1) und, da dies leer sein kann, aus denen des Items selbst</translation>
    </message>
    <message>
        <source>from FIRST(%1), which comes after %2</source>
        <translation>aus FIRST(%1), was nach %2 kommt</translation>
    </message>
    <message>
        <source>%1 Their lookaheads are %2: %3.</source>
        <translation>%1 Ihre Lookaheads sind %2: %3.</translation>
    </message>
    <message>
        <source>In %1, %2 gives the items of %3 the lookaheads %4: %5.</source>
        <translation>In %1 gibt %2 den Items von %3 die Lookaheads %4: %5.</translation>
    </message>
    <message>
        <source>goto(%1, %2) moves the dot over %2 in each item that has it next. No state begins with the result, so it starts a new one, %3.</source>
        <translation>goto(%1, %2) rückt den Punkt über %2, in jedem Item, in dem es als Nächstes kommt. Kein Zustand beginnt mit dem Ergebnis, also entsteht ein neuer, %3.</translation>
    </message>
    <message>
        <source>goto(%1, %2) moves the dot over %2 in each item that has it next. %3 already begins with the result, so the edge leads there.</source>
        <translation>goto(%1, %2) rückt den Punkt über %2, in jedem Item, in dem es als Nächstes kommt. %3 beginnt schon mit dem Ergebnis, also führt die Kante dorthin.</translation>
    </message>
    <message>
        <source>An item keeps its lookaheads as its dot moves: over %1, %2 in %3 passes %4 on to %5.</source>
        <translation>Ein Item behält seine Lookaheads, wenn sein Punkt weiterrückt: Über %1 gibt %2 in %3 die Lookaheads %4 an %5 weiter.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same core, so they merge into %3. Each item gets the lookaheads of both, and the edges into %2 now lead there.</source>
        <translation>%1 und %2 haben denselben LR(0)-Anteil und verschmelzen daher zu %3. Jedes Item erhält die Lookaheads beider, und die Kanten nach %2 führen nun dorthin.</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>verschmolzen</translation>
    </message>
    <message>
        <source>That makes a conflict which neither state had: on %1, %2 can now reduce by both %3 and %4.</source>
        <translation>Das ergibt einen Konflikt, den keiner der beiden Zustände hatte: Bei %1 kann %2 nun sowohl mit %3 als auch mit %4 reduzieren.</translation>
    </message>
    <message>
        <source>conflict on %1</source>
        <translation>Konflikt bei %1</translation>
    </message>
    <message>
        <source>LR(0) automaton</source>
        <translation>LR(0)-Automat</translation>
    </message>
    <message>
        <source>LR(1) automaton</source>
        <translation>LR(1)-Automat</translation>
    </message>
    <message>
        <source>LALR(1) lookaheads</source>
        <translation>LALR(1)-Lookaheads</translation>
    </message>
    <message>
        <source>Merging LR(1) into LALR(1)</source>
        <translation>LR(1) zu LALR(1) verschmelzen</translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Debuggen</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Lehren</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A first grammar</source>
        <translation>Eine erste Grammatik</translation>
    </message>
    <message>
        <source>A grammar says which texts belong to a language. This one says that a `list` is an `item`, or a shorter list, a comma and an item. **In the Input panel, write a list of three fruits**, such as `apple, pear, apple`.</source>
        <translation>Eine Grammatik sagt, welche Texte zu einer Sprache gehören. Diese hier sagt: Eine `list` ist ein `item` oder eine kürzere Liste, ein Komma und ein Element. **Schreiben Sie im Bereich Eingabe eine Liste aus drei Früchten**, etwa `apple, pear, apple`.</translation>
    </message>
    <message>
        <source>The tree shows why the text is a list. Each inner node is one use of a rule, and the leaves are the *tokens* of your text.</source>
        <translation>Der Baum zeigt, warum der Text eine Liste ist. Jeder innere Knoten ist eine Anwendung einer Regel, und die Blätter sind die *Token* Ihres Textes.</translation>
    </message>
    <message>
        <source>Now break it: **take out one of the commas**.</source>
        <translation>Machen Sie die Liste nun kaputt: **Entfernen Sie eines der Kommas**.</translation>
    </message>
    <message>
        <source>The parser objects at the first token that no list could have there, and says what could have come instead.</source>
        <translation>Der Parser beanstandet das erste Token, das in keiner Liste dort stehen könnte, und sagt, was stattdessen hätte kommen können.</translation>
    </message>
    <message>
        <source>The bar `|` parts the alternatives of a rule. **Add a line `| plum` at the end of the grammar.**</source>
        <translation>Der Strich `|` trennt die Alternativen einer Regel. **Fügen Sie am Ende der Grammatik eine Zeile `| plum` hinzu.**</translation>
    </message>
    <message>
        <source>A name with no rule of its own is a token. The parser is rebuilt as you type, so `plum, pear` is a list already.</source>
        <translation>Ein Name ohne eigene Regel ist ein Token. Der Parser wird beim Tippen neu gebaut, daher ist `plum, pear` schon eine Liste.</translation>
    </message>
    <message>
        <source>Rules may use each other in a circle. **Give `item` one more alternative, so that a whole list in round brackets is an item**, as in `apple, (pear, (plum))`.</source>
        <translation>Regeln dürfen einander im Kreis verwenden. **Geben Sie `item` eine weitere Alternative, sodass eine ganze Liste in runden Klammern ein Element ist**, wie in `apple, (pear, (plum))`.</translation>
    </message>
    <message>
        <source>Brackets now nest to any depth, and always match. No regular expression can say that.</source>
        <translation>Klammern lassen sich nun beliebig tief schachteln und passen immer zusammen. Das kann kein regulärer Ausdruck beschreiben.</translation>
    </message>
    <message>
        <source>Shift and reduce</source>
        <translation>Schieben und reduzieren</translation>
    </message>
    <message>
        <source>An LR parser reads from left to right, and builds the tree from its leaves up. The bar at the bottom replays its run. **Go to the start of the run** with Shift+F7.</source>
        <translation>Ein LR-Parser liest von links nach rechts und baut den Baum von den Blättern her auf. Die Leiste unten spielt seinen Lauf ab. **Gehen Sie zum Anfang des Laufs**, mit Shift+F7.</translation>
    </message>
    <message>
        <source>Nothing is read yet, and the stack holds only the start state.</source>
        <translation>Noch ist nichts gelesen, und der Stapel enthält nur den Startzustand.</translation>
    </message>
    <message>
        <source>**Step forward with F8 until the parser shifts.** The line under the bar says what each step does.</source>
        <translation>**Gehen Sie mit F8 vorwärts, bis der Parser schiebt.** Die Zeile unter der Leiste sagt, was jeder Schritt tut.</translation>
    </message>
    <message>
        <source>To *shift* is to move the next token from the input to the stack.</source>
        <translation>*Schieben* (Shift) heißt, das nächste Token von der Eingabe auf den Stapel zu legen.</translation>
    </message>
    <message>
        <source>The stack now ends in `id`, which is all of the right side of `F → id`. **Step on until the parser reduces.**</source>
        <translation>Der Stapel endet nun auf `id`, die ganze rechte Seite von `F → id`. **Gehen Sie weiter, bis der Parser reduziert.**</translation>
    </message>
    <message>
        <source>To *reduce* is to replace a right side on top of the stack, the *handle*, by its rule&apos;s name. The tree gains a node.</source>
        <translation>*Reduzieren* (Reduce) heißt, eine rechte Seite oben auf dem Stapel, das *Handle*, durch den Namen ihrer Regel zu ersetzen. Der Baum erhält einen neuen Knoten.</translation>
    </message>
    <message>
        <source>With `T` on the stack and `*` next, the parser will not reduce by `E → T`, since no `*` can follow an `E`. **Step on until `T * F` is reduced.**</source>
        <translation>Mit `T` auf dem Stapel und `*` als nächstem Token reduziert der Parser nicht mit `E → T`, da auf ein `E` kein `*` folgen kann. **Gehen Sie weiter, bis `T * F` reduziert ist.**</translation>
    </message>
    <message>
        <source>Three entries became one. The product is whole before the `+` is shifted, which is how these rules make `*` bind tighter.</source>
        <translation>Aus drei Einträgen wurde einer. Das Produkt ist fertig, bevor das `+` geschoben wird; so lassen diese Regeln `*` stärker binden.</translation>
    </message>
    <message>
        <source>**Play the rest with F5.**</source>
        <translation>**Spielen Sie den Rest mit F5 ab.**</translation>
    </message>
    <message>
        <source>The input is used up and only `E` is left, so the parser *accepts*. Read backwards, its reductions are a rightmost derivation.</source>
        <translation>Die Eingabe ist aufgebraucht, und nur `E` ist übrig, also *akzeptiert* der Parser. Rückwärts gelesen sind seine Reduktionen eine Rechtsableitung.</translation>
    </message>
    <message>
        <source>States and lookahead</source>
        <translation>Zustände und Lookahead</translation>
    </message>
    <message>
        <source>Each state of the automaton is a set of *items*: rules with a dot at the place that the parser has reached. A table says what to do in each state. **Open the Tables panel**, from View &gt; Show Panel.</source>
        <translation>Jeder Zustand des Automaten ist eine Menge von *Items*: Regeln mit einem Punkt an der Stelle, die der Parser erreicht hat. Eine Tabelle sagt, was in jedem Zustand zu tun ist. **Öffnen Sie den Bereich Tabellen** über Ansicht &gt; Bereich anzeigen.</translation>
    </message>
    <message>
        <source>This is LR(0): a state with a finished item reduces on every token. One cell, under `=`, also asks for a shift. That is a *conflict*.</source>
        <translation>Das ist LR(0): Ein Zustand mit einem vollständigen Item reduziert bei jedem Token. Eine Zelle, unter `=`, verlangt außerdem ein Schieben. Das ist ein *Konflikt*.</translation>
    </message>
    <message>
        <source>SLR reduces only on the tokens that can follow the rule somewhere. **Set Algorithm, in the toolbar, to SLR(1).**</source>
        <translation>SLR reduziert nur bei den Token, die irgendwo auf die Regel folgen können. **Stellen Sie Algorithmus in der Werkzeugleiste auf SLR(1).**</translation>
    </message>
    <message>
        <source>Many cells have emptied, but the conflict stays. In `* R = R` an `=` does follow an `R`, so SLR still offers to reduce by `R → L`.</source>
        <translation>Viele Zellen sind nun leer, aber der Konflikt bleibt. In `* R = R` folgt tatsächlich ein `=` auf ein `R`, also bietet SLR weiter an, mit `R → L` zu reduzieren.</translation>
    </message>
    <message>
        <source>LALR asks what can follow the rule *when the parser is in this state*. **Choose LALR(1).**</source>
        <translation>LALR fragt, was auf die Regel folgen kann, *wenn der Parser in diesem Zustand ist*. **Wählen Sie LALR(1).**</translation>
    </message>
    <message>
        <source>The conflict is gone, with the same states. If the input begins with an `L` that is a whole `R`, only the end can come next.</source>
        <translation>Der Konflikt ist weg, bei denselben Zuständen. Beginnt die Eingabe mit einem `L`, das ein ganzes `R` ist, kann danach nur das Ende kommen.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>This grammar has a conflict: a state in which one token allows two actions. **Open the Conflicts panel**, from View &gt; Show Panel.</source>
        <translation>Diese Grammatik hat einen Konflikt: einen Zustand, in dem ein Token zwei Aktionen erlaubt. **Öffnen Sie den Bereich Konflikte** über Ansicht &gt; Bereich anzeigen.</translation>
    </message>
    <message>
        <source>It has found one input with two trees, so the grammar is *ambiguous*. No algorithm and no lookahead can mend that.</source>
        <translation>Er zeigt eine Eingabe mit zwei Bäumen, also ist die Grammatik *mehrdeutig*. Kein Algorithmus und kein Lookahead kann das beheben.</translation>
    </message>
    <message>
        <source>**Write the input `if cond then if cond then go else go`**, and see which `if` gets the `else`.</source>
        <translation>**Schreiben Sie die Eingabe `if cond then if cond then go else go`** und sehen Sie nach, welches `if` das `else` bekommt.</translation>
    </message>
    <message>
        <source>The inner one. Left with a choice, the parser shifts, and so goes on with the statement that it began last.</source>
        <translation>Das innere. Hat der Parser die Wahl, schiebt er und setzt so die Anweisung fort, die er zuletzt begonnen hat.</translation>
    </message>
    <message>
        <source>A language can avoid the question. **Put the token `end` at the end of both `if` alternatives.**</source>
        <translation>Eine Sprache kann die Frage vermeiden. **Setzen Sie das Token `end` ans Ende beider `if`-Alternativen.**</translation>
    </message>
    <message>
        <source>No conflict is left. The input now needs an `end` for each `if`, and where you put them says which one has the `else`.</source>
        <translation>Kein Konflikt ist übrig. Die Eingabe braucht nun für jedes `if` ein `end`, und wo Sie diese setzen, bestimmt, zu welchem das `else` gehört.</translation>
    </message>
    <message>
        <source>Precedence</source>
        <translation>Präzedenz</translation>
    </message>
    <message>
        <source>One rule for all operators is short, but does not say how they group. **Write the input `8 - 4 - 2`.**</source>
        <translation>Eine Regel für alle Operatoren ist kurz, sagt aber nicht, wie sie gruppieren. **Schreiben Sie die Eingabe `8 - 4 - 2`.**</translation>
    </message>
    <message>
        <source>The tree means 8 − (4 − 2), which is wrong. At the second `-` the parser could reduce or shift, and it shifted.</source>
        <translation>Der Baum bedeutet 8 − (4 − 2), und das ist falsch. Beim zweiten `-` konnte der Parser reduzieren oder schieben, und er hat geschoben.</translation>
    </message>
    <message>
        <source>**Add the line `%left &apos;-&apos;` above the rule.**</source>
        <translation>**Fügen Sie über der Regel die Zeile `%left &apos;-&apos;` hinzu.**</translation>
    </message>
    <message>
        <source>The tree leans left. Between equal operators, `%left` settles the conflict by reducing.</source>
        <translation>Der Baum neigt sich nach links. Zwischen gleichrangigen Operatoren löst `%left` den Konflikt durch Reduzieren.</translation>
    </message>
    <message>
        <source>Each such line binds tighter than those above it. **Declare `&apos;*&apos;` so that `8 - 4 * 2` and `8 * 4 - 2` both multiply first.**</source>
        <translation>Jede solche Zeile bindet stärker als die darüber. **Deklarieren Sie `&apos;*&apos;` so, dass `8 - 4 * 2` und `8 * 4 - 2` beide zuerst multiplizieren.**</translation>
    </message>
    <message>
        <source>The parser compares the rule&apos;s operator with the next token. It shifts if the token binds tighter, and reduces if the rule does.</source>
        <translation>Der Parser vergleicht den Operator der Regel mit dem nächsten Token. Er schiebt, wenn das Token stärker bindet, und reduziert, wenn die Regel stärker bindet.</translation>
    </message>
    <message>
        <source>Powers bind tightest, and `8 ^ 4 ^ 2` means 8 ^ (4 ^ 2). **Declare `&apos;^&apos;` with `%right`.**</source>
        <translation>Potenzen binden am stärksten, und `8 ^ 4 ^ 2` bedeutet 8 ^ (4 ^ 2). **Deklarieren Sie `&apos;^&apos;` mit `%right`.**</translation>
    </message>
    <message>
        <source>Every conflict is settled. The rules are still ambiguous, but the parser is not.</source>
        <translation>Alle Konflikte sind gelöst. Die Regeln sind noch mehrdeutig, der Parser aber nicht.</translation>
    </message>
    <message>
        <source>Why LALR merges</source>
        <translation>Warum LALR verschmilzt</translation>
    </message>
    <message>
        <source>Whether `c` is an `X` or a `Y` depends on the tokens before and after it. LR(1) keeps one state for `a c` and another for `b c`. **Write the input `a c e`.**</source>
        <translation>Ob `c` ein `X` oder ein `Y` ist, hängt von den Token davor und danach ab. LR(1) hat einen Zustand für `a c` und einen anderen für `b c`. **Schreiben Sie die Eingabe `a c e`.**</translation>
    </message>
    <message>
        <source>Here `c` is a `Y`. The two states have the same items, and differ only in their lookaheads. For a real language there are thousands of such copies.</source>
        <translation>Hier ist `c` ein `Y`. Die beiden Zustände haben dieselben Items und unterscheiden sich nur in ihren Lookaheads. Bei einer echten Sprache gibt es Tausende solcher Kopien.</translation>
    </message>
    <message>
        <source>LALR saves that room by merging all states with the same items. **Set Algorithm to LALR(1).**</source>
        <translation>LALR spart diesen Platz, indem es alle Zustände mit denselben Items verschmilzt. **Stellen Sie Algorithmus auf LALR(1).**</translation>
    </message>
    <message>
        <source>There is one state fewer, and the input is rejected. The merged state has forgotten the first token, so both reductions have both lookaheads.</source>
        <translation>Es gibt einen Zustand weniger, und die Eingabe wird abgelehnt. Der verschmolzene Zustand hat das erste Token vergessen, also haben beide Reduktionen beide Lookaheads.</translation>
    </message>
    <message>
        <source>**Open the Conflicts panel.**</source>
        <translation>**Öffnen Sie den Bereich Konflikte.**</translation>
    </message>
    <message>
        <source>It blames the merging, not the grammar. Merging can make two reductions clash, but never a shift and a reduction: states with the same items shift the same tokens.</source>
        <translation>Er gibt dem Verschmelzen die Schuld, nicht der Grammatik. Durch Verschmelzen können zwei Reduktionen kollidieren, aber nie ein Schieben und eine Reduktion: Zustände mit denselben Items schieben dieselben Token.</translation>
    </message>
    <message>
        <source>IELR merges too, except where that would change what the parser does. **Choose IELR(1).**</source>
        <translation>Auch IELR verschmilzt, außer wo das ändern würde, was der Parser tut. **Wählen Sie IELR(1).**</translation>
    </message>
    <message>
        <source>The input is accepted again. IELR has the power of LR(1), mostly at the size of LALR.</source>
        <translation>Die Eingabe wird wieder akzeptiert. IELR ist so mächtig wie LR(1) und meist so klein wie LALR.</translation>
    </message>
    <message>
        <source>GLR: trying both</source>
        <translation>GLR: beides versuchen</translation>
    </message>
    <message>
        <source>These rules give the texts of even length that read the same backwards, each in only one way. **Write the input `a b b a`.**</source>
        <translation>Diese Regeln ergeben die Texte gerader Länge, die sich rückwärts genauso lesen, jeden auf nur eine Weise. **Schreiben Sie die Eingabe `a b b a`.**</translation>
    </message>
    <message>
        <source>It is in the language, yet rejected. The parser must reduce by `S → ε` in the middle, and no fixed lookahead tells where the middle is.</source>
        <translation>Sie gehört zur Sprache und wird doch abgelehnt. Der Parser muss in der Mitte mit `S → ε` reduzieren, und kein fester Lookahead verrät, wo die Mitte ist.</translation>
    </message>
    <message>
        <source>**Set Algorithm to GLR.**</source>
        <translation>**Stellen Sie Algorithmus auf GLR.**</translation>
    </message>
    <message>
        <source>Accepted. At a conflict, GLR forks its stack and takes every action.</source>
        <translation>Akzeptiert. Bei einem Konflikt verzweigt GLR seinen Stapel und führt jede Aktion aus.</translation>
    </message>
    <message>
        <source>**Open the Forks panel**, from View &gt; Show Panel.</source>
        <translation>**Öffnen Sie den Bereich Verzweigungen** über Ansicht &gt; Bereich anzeigen.</translation>
    </message>
    <message>
        <source>Each fork is a guess that the middle has come. A wrong guess ends at the first token that does not fit. Click a row to go there.</source>
        <translation>Jede Verzweigung ist eine Vermutung, dass die Mitte erreicht ist. Eine falsche Vermutung endet beim ersten Token, das nicht passt. Klicken Sie auf eine Zeile, um dorthin zu gehen.</translation>
    </message>
    <message>
        <source>**Add alternatives so that texts of odd length**, such as `a b a` and `b a b`, **are accepted too.**</source>
        <translation>**Fügen Sie Alternativen hinzu, sodass auch Texte ungerader Länge**, etwa `a b a` und `b a b`, **akzeptiert werden.**</translation>
    </message>
    <message>
        <source>GLR runs any context-free grammar. The price is that an ambiguity shows only when an input meets it.</source>
        <translation>GLR führt jede kontextfreie Grammatik aus. Der Preis: Eine Mehrdeutigkeit zeigt sich erst, wenn eine Eingabe auf sie trifft.</translation>
    </message>
    <message>
        <source>A first FOLD pass</source>
        <translation>Ein erster FOLD-Durchlauf</translation>
    </message>
    <message>
        <source>The grammar&apos;s arrows build a tree, and a FOLD *pass* rewrites it. The one rule here matches a sum of two numbers. **Write the input `x * (0 + 1) + 2 * 3`.**</source>
        <translation>Die Pfeile der Grammatik bauen einen Baum, und ein FOLD-*Durchlauf* schreibt ihn um. Die einzige Regel hier passt auf eine Summe zweier Zahlen. **Schreiben Sie die Eingabe `x * (0 + 1) + 2 * 3`.**</translation>
    </message>
    <message>
        <source>The Rewrites panel shows the tree before and after the pass: `0 + 1` has become `1`.</source>
        <translation>Der Bereich Ersetzungen zeigt den Baum vor und nach dem Durchlauf: Aus `0 + 1` ist `1` geworden.</translation>
    </message>
    <message>
        <source>Left of `-&gt;` is a pattern, and right of it what takes its place. **In the Rules panel, add a rule like the first that multiplies two numbers in a `Mul`.**</source>
        <translation>Links von `-&gt;` steht ein Muster, rechts davon, was an seine Stelle tritt. **Fügen Sie im Bereich Regeln eine Regel wie die erste hinzu, die zwei Zahlen in einem `Mul` multipliziert.**</translation>
    </message>
    <message>
        <source>`2 * 3` has become `6`.</source>
        <translation>Aus `2 * 3` ist `6` geworden.</translation>
    </message>
    <message>
        <source>A rule may have a condition. **Add `Mul(x, Num(n)) if int(n) == 1 -&gt; x;`**</source>
        <translation>Eine Regel kann eine Bedingung haben. **Ergänzen Sie `Mul(x, Num(n)) if int(n) == 1 -&gt; x;`**</translation>
    </message>
    <message>
        <source>Only `x + 6` is left. The pass goes `up`, children first, so the sum was already `1` when the product was looked at.</source>
        <translation>Nur `x + 6` ist übrig. Der Durchlauf geht aufwärts (`up`), Kinder zuerst, daher war die Summe schon `1`, als das Produkt an die Reihe kam.</translation>
    </message>
    <message>
        <source>Rewrites are steps of the run, after the parser&apos;s. **Step back with F7 to the first of them.**</source>
        <translation>Ersetzungen sind Schritte des Laufs, nach denen des Parsers. **Gehen Sie mit F7 zur ersten Ersetzung zurück.**</translation>
    </message>
    <message>
        <source>The rule that fired is marked, and so is the node that it changed. A compiler is a row of such passes: File &gt; Examples has one.</source>
        <translation>Die Regel, die gefeuert hat, ist markiert, ebenso der Knoten, den sie geändert hat. Ein Compiler ist eine Reihe solcher Durchläufe: Unter Datei &gt; Beispiele gibt es einen.</translation>
    </message>
</context>
<context>
    <name>Lexing</name>
    <message>
        <source>the end of the input</source>
        <translation>Eingabeende</translation>
    </message>
    <message>
        <source>matches just as much, but %1 is written first</source>
        <translation>passt auf ebenso viel, aber %1 steht weiter vorn</translation>
    </message>
    <message>
        <source>matches just as much, but the literal %1 beats a pattern</source>
        <translation>passt auf ebenso viel, aber das Literal %1 schlägt ein Muster</translation>
    </message>
    <message>
        <source>matches just as much, but %1 has priority</source>
        <translation>passt auf ebenso viel, aber %1 hat Vorrang</translation>
    </message>
    <message>
        <source>(error)</source>
        <translation>(Fehler)</translation>
    </message>
    <message>
        <source>(host code)</source>
        <translation>(Host-Code)</translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation>(überspringen)</translation>
    </message>
    <message>
        <source>wins with %1</source>
        <translation>gewinnt mit %1</translation>
    </message>
    <message>
        <source>matches just as much, but the grammar prefers %1</source>
        <translation>passt auf ebenso viel, aber die Grammatik bevorzugt %1</translation>
    </message>
    <message>
        <source>matches %1, but %2 comes first, and the first rule that matches wins</source>
        <translation>passt auf %1, aber %2 kommt zuerst, und die erste passende Regel gewinnt</translation>
    </message>
    <message>
        <source>matches %1, but the parser cannot take it here</source>
        <translation>passt auf %1, aber der Parser kann das hier nicht annehmen</translation>
    </message>
    <message>
        <source>matches %1, but is not in the mode %2</source>
        <translation>passt auf %1, gehört aber nicht zum Modus %2</translation>
    </message>
    <message>
        <source>matches %1, but only counts at the start of a line</source>
        <translation>passt auf %1, gilt aber nur am Zeilenanfang</translation>
    </message>
    <message>
        <source>differs in upper and lower case</source>
        <translation>weicht in der Groß- und Kleinschreibung ab</translation>
    </message>
    <message>
        <source>matches %1, but the scan stops before that</source>
        <translation>passt auf %1, aber das Lesen endet vorher</translation>
    </message>
    <message>
        <source>matches only %1, and the longest match wins</source>
        <translation>passt nur auf %1, und der längste Treffer gewinnt</translation>
    </message>
    <message>
        <source>cannot go on at %1</source>
        <translation>kommt bei %1 nicht weiter</translation>
    </message>
    <message>
        <source>This match is too long to follow past its first %L1 characters.</source>
        <translation>Dieser Treffer ist zu lang, um ihn über seine ersten %L1 Zeichen hinaus zu verfolgen.</translation>
    </message>
    <message>
        <source>The input ends here.</source>
        <translation>Die Eingabe endet hier.</translation>
    </message>
    <message>
        <source>No rule matches at %1.</source>
        <translation>Bei %1 passt keine Regel.</translation>
    </message>
    <message>
        <source>%1 is skipped.</source>
        <translation>%1 wird übersprungen.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 wird als %2 gelesen.</translation>
    </message>
    <message>
        <source>%1 %2 %3.</source>
        <translation>%1 %2 %3.</translation>
    </message>
    <message>
        <source>%1 No other rule can begin here.</source>
        <translation>%1 Keine andere Regel kann hier beginnen.</translation>
    </message>
    <message>
        <source>read %1: the lexer stops, because state %2 has no move on it</source>
        <translation>%1 lesen: Der Lexer hält an, weil Zustand %2 dafür keinen Zug hat</translation>
    </message>
    <message>
        <source>read %1: the lexer goes from state %2 to state %3, where a match is complete</source>
        <translation>%1 lesen: Der Lexer geht von Zustand %2 zu Zustand %3, wo ein Treffer vollständig ist</translation>
    </message>
    <message>
        <source>read %1: the lexer goes from state %2 to state %3</source>
        <translation>%1 lesen: Der Lexer geht von Zustand %2 zu Zustand %3</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>&amp;System</source>
        <translation>&amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>The language changes when Parsewright next starts. German and Spanish are model-translated.</source>
        <translation>Die Sprache ändert sich beim nächsten Start von Parsewright. Deutsch und Spanisch wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>&amp;Größerer Text</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>&amp;Kleinerer Text</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>&amp;Normale Textgröße</translation>
    </message>
</context>
<context>
    <name>MachineTable</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>What each token predicts</source>
        <translation>Was jedes Token vorhersagt</translation>
    </message>
</context>
<context>
    <name>Markdown</name>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Verwendet von %1.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Host code</source>
        <translation>Host-Code</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Cannot read “%1”.</source>
        <translation>„%1“ ist nicht lesbar.</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>%1 with backtracking</source>
        <translation>%1 mit Backtracking</translation>
    </message>
</context>
<context>
    <name>NetworkText</name>
    <message>
        <source>%1–%2 of %3, more…</source>
        <translation>%1–%2 von %3, mehr…</translation>
    </message>
</context>
<context>
    <name>Numberings</name>
    <message>
        <source>There is nothing for %1.</source>
        <translation>Nichts entspricht %1.</translation>
    </message>
    <message>
        <source>Its kernel is %1.</source>
        <translation>Sein Kern ist %1.</translation>
    </message>
    <message>
        <source>A state is missing.</source>
        <translation>Ein Zustand fehlt.</translation>
    </message>
    <message>
        <source>Follow the automaton to %1.</source>
        <translation>Folgen Sie dem Automaten bis zu %1.</translation>
    </message>
    <message>
        <source>State %1 is one too many.</source>
        <translation>Zustand %1 ist einer zu viel.</translation>
    </message>
    <message>
        <source>It matches no state that is left. Two sets with the same items and the same lookaheads are one state.</source>
        <translation>Er passt zu keinem der übrigen Zustände. Zwei Mengen mit denselben Items und denselben Lookaheads sind ein Zustand.</translation>
    </message>
    <message>
        <source>It matches no state that is left. Under %1, two sets with the same items are one state, whatever their lookaheads.</source>
        <translation>Er passt zu keinem der übrigen Zustände. Bei %1 sind zwei Mengen mit denselben Items ein Zustand, unabhängig von ihren Lookaheads.</translation>
    </message>
    <message>
        <source>In %1, %2 does not lead to state %3.</source>
        <translation>In %1 führt %2 nicht zu Zustand %3.</translation>
    </message>
    <message>
        <source>Moving the dot over %1 gives the kernel %2, and no state of yours has it.</source>
        <translation>Rückt der Punkt über %1, ergibt sich der Kern %2, und keiner Ihrer Zustände hat ihn.</translation>
    </message>
    <message>
        <source>Moving the dot over %1 gives the kernel %2, which is state %3.</source>
        <translation>Rückt der Punkt über %1, ergibt sich der Kern %2, also Zustand %3.</translation>
    </message>
    <message>
        <source>Move the dot over %1, and look for the state with that kernel.</source>
        <translation>Rücken Sie den Punkt über %1 und suchen Sie den Zustand mit diesem Kern.</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source> %1: too large to draw.</source>
        <translation> %1: zu groß zum Zeichnen.</translation>
    </message>
</context>
<context>
    <name>PredictionTable</name>
    <message>
        <source>(any other)</source>
        <translation>(jedes andere)</translation>
    </message>
    <message>
        <source>conflict between %1</source>
        <translation>Konflikt zwischen %1</translation>
    </message>
    <message>
        <source>later tokens decide between %1</source>
        <translation>spätere Token entscheiden zwischen %1</translation>
    </message>
    <message>
        <source>predict %1</source>
        <translation>%1 vorhersagen</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>repetition</source>
        <translation>Wiederholung</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>Operatoren</translation>
    </message>
    <message>
        <source>%1, %2 at %3:%4</source>
        <translation>%1, %2 bei %3:%4</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>state %1 on %2: shift for %3, or reduce by %4</source>
        <translation>Zustand %1 bei %2: für %3 schieben oder mit %4 reduzieren</translation>
    </message>
    <message>
        <source>state %1 on %2: reduce by %3, or by %4</source>
        <translation>Zustand %1 bei %2: mit %3 oder mit %4 reduzieren</translation>
    </message>
    <message>
        <source>LR(0) reduces whatever comes next</source>
        <translation>LR(0) reduziert, egal was als Nächstes kommt</translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2)</source>
        <translation>%1 ist in FOLLOW(%2)</translation>
    </message>
    <message>
        <source>%1 has this conflict because it merges the %2 states %3</source>
        <translation>%1 hat diesen Konflikt, weil es die %2-Zustände %3 verschmilzt</translation>
    </message>
    <message>
        <source>only %1 has this conflict: under %2, %3 is no lookahead of %4 here</source>
        <translation>nur %1 hat diesen Konflikt: bei %2 ist %3 hier kein Lookahead von %4</translation>
    </message>
    <message>
        <source>%1 and %2 both have a conflict here, between other reductions</source>
        <translation>%1 und %2 haben hier beide einen Konflikt, zwischen anderen Reduktionen</translation>
    </message>
    <message>
        <source>both methods have this conflict</source>
        <translation>beide Verfahren haben diesen Konflikt</translation>
    </message>
    <message>
        <source>%1 has no lexer, so the tokens&apos; patterns are left out</source>
        <translation>%1 hat keinen Lexer, daher entfallen die Muster der Token</translation>
    </message>
    <message>
        <source>%1 cannot spell the token %2 as this grammar does</source>
        <translation>%1 kann das Token %2 nicht so schreiben wie diese Grammatik</translation>
    </message>
    <message>
        <source>%1 cannot shape trees, so this and the other rules give plain ones</source>
        <translation>%1 kann keine Bäume formen, daher liefern diese und die anderen Regeln ungeformte</translation>
    </message>
    <message>
        <source>this and all other host code is left out of the %1 output</source>
        <translation>dieser und aller andere Host-Code entfällt in der %1-Ausgabe</translation>
    </message>
    <message>
        <source>value types are left out of the %1 output</source>
        <translation>Werttypen entfallen in der %1-Ausgabe</translation>
    </message>
    <message>
        <source>export options such as %2 are left out of the %1 output</source>
        <translation>Exportoptionen wie %2 entfallen in der %1-Ausgabe</translation>
    </message>
    <message>
        <source>%1 has no ordered choice, so here and elsewhere the alternatives may conflict</source>
        <translation>%1 hat keine geordnete Auswahl, daher können die Alternativen hier und anderswo in Konflikt geraten</translation>
    </message>
    <message>
        <source>%1 has no error points or required tokens, so errors may be found elsewhere</source>
        <translation>%1 hat keine Fehlerpunkte oder Pflicht-Token, daher werden Fehler vielleicht an anderer Stelle gefunden</translation>
    </message>
    <message>
        <source>%1 cannot say where white space may stand</source>
        <translation>%1 kann nicht ausdrücken, wo Leerraum stehen darf</translation>
    </message>
    <message>
        <source>in %1 the start rule must match the whole input</source>
        <translation>in %1 muss die Startregel auf die ganze Eingabe passen</translation>
    </message>
    <message>
        <source>the %1 output has one start rule, so %2 is not one</source>
        <translation>die %1-Ausgabe hat nur eine Startregel, daher ist %2 keine</translation>
    </message>
    <message>
        <source>in %1 a null value does not end a repetition</source>
        <translation>in %1 beendet ein Nullwert keine Wiederholung</translation>
    </message>
    <message>
        <source>%1 cannot include files, so %2 is an ordinary token</source>
        <translation>%1 kann keine Dateien einbinden, daher ist %2 ein gewöhnliches Token</translation>
    </message>
    <message>
        <source>%1 cannot ask for %2, so the grammar may have conflicts that it has not now</source>
        <translation>%1 kann %2 nicht verlangen, daher hat die Grammatik vielleicht Konflikte, die sie jetzt nicht hat</translation>
    </message>
    <message>
        <source>the merging of readings is left out of the %1 output</source>
        <translation>das Zusammenführen von Lesarten entfällt in der %1-Ausgabe</translation>
    </message>
    <message>
        <source>the ranks that choose between readings are left out of the %1 output</source>
        <translation>die Ränge, die zwischen Lesarten wählen, entfallen in der %1-Ausgabe</translation>
    </message>
    <message>
        <source>in the %1 output, an operator has one precedence in all rules</source>
        <translation>in der %1-Ausgabe hat ein Operator in allen Regeln dieselbe Präzedenz</translation>
    </message>
    <message>
        <source>the expected numbers of conflicts are left out of the %1 output</source>
        <translation>die erwarteten Konfliktzahlen entfallen in der %1-Ausgabe</translation>
    </message>
    <message>
        <source>%1 has no precedence, so the grammar may be ambiguous</source>
        <translation>%1 hat keine Präzedenz, daher ist die Grammatik vielleicht mehrdeutig</translation>
    </message>
    <message>
        <source>in %1 a level has one associativity, so %2 takes that of its level</source>
        <translation>in %1 hat eine Stufe nur eine Assoziativität, daher erhält %2 die seiner Stufe</translation>
    </message>
    <message>
        <source>%1 has no error recovery, so %2 is an ordinary terminal</source>
        <translation>%1 hat keine Fehlerbehandlung, daher ist %2 ein gewöhnliches Terminal</translation>
    </message>
    <message>
        <source>%1 has no symbol for the end of the input, so it is left out</source>
        <translation>%1 hat kein Symbol für das Ende der Eingabe, daher entfällt es</translation>
    </message>
    <message>
        <source>in %1 a label is used once in an alternative, so this second %2 is left out</source>
        <translation>in %1 kommt eine Marke nur einmal pro Alternative vor, daher entfällt dieses zweite %2</translation>
    </message>
    <message>
        <source>the file does not begin with the line &quot;%1&quot;</source>
        <translation>die Datei beginnt nicht mit der Zeile „%1“</translation>
    </message>
    <message>
        <source>the file is of format %1, and this Parsewright reads format %2</source>
        <translation>die Datei hat das Format %1, und dieses Parsewright liest das Format %2</translation>
    </message>
    <message>
        <source>expected a question, which begins with ===, an indented line that goes on with the setting above it, or one of the settings %1</source>
        <translation>erwartet wird eine Frage, die mit === beginnt, eine eingerückte Zeile, die die Einstellung darüber fortsetzt, oder eine der Einstellungen %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has come before</source>
        <translation>„%1“ kam schon vor</translation>
    </message>
    <message>
        <source>%1 takes only %2</source>
        <translation>%1 erlaubt nur %2</translation>
    </message>
    <message>
        <source>after === comes a method (%1), if the question has one, and then one of %2</source>
        <translation>nach === kommt ein Verfahren (%1), falls die Frage eines hat, und dann eines von %2</translation>
    </message>
    <message>
        <source>before %1 comes one of the methods %2</source>
        <translation>vor %1 kommt eines der Verfahren %2</translation>
    </message>
    <message>
        <source>there is no question; one begins with a line such as &quot;=== slr table&quot;</source>
        <translation>es gibt keine Frage; eine Frage beginnt mit einer Zeile wie „=== slr table“</translation>
    </message>
    <message>
        <source>this question needs a grammar, indented under a line &quot;grammar:&quot; before the first question</source>
        <translation>diese Frage braucht eine Grammatik, eingerückt unter einer Zeile „grammar:“ vor der ersten Frage</translation>
    </message>
    <message>
        <source>in the grammar: %1</source>
        <translation>in der Grammatik: %1</translation>
    </message>
    <message>
        <source>in the question&apos;s input: %1</source>
        <translation>in der Eingabe der Frage: %1</translation>
    </message>
    <message>
        <source>the grammar has no rule %1</source>
        <translation>die Grammatik hat keine Regel %1</translation>
    </message>
    <message>
        <source>the symbols &quot;%1&quot; lead from the start to no state</source>
        <translation>die Symbole „%1“ führen vom Start zu keinem Zustand</translation>
    </message>
    <message>
        <source>a symbol must follow %1</source>
        <translation>auf %1 muss ein Symbol folgen</translation>
    </message>
    <message>
        <source>the automaton has %1 states, and a question may ask for at most %2; ask for single states and rows</source>
        <translation>der Automat hat %1 Zustände, und eine Frage darf höchstens %2 verlangen; fragen Sie nach einzelnen Zuständen und Zeilen</translation>
    </message>
    <message>
        <source>the parser takes more than %1 actions on this input</source>
        <translation>der Parser braucht für diese Eingabe mehr als %1 Aktionen</translation>
    </message>
    <message>
        <source>on this input the LL(1) parser meets a conflict, in %1 on %2</source>
        <translation>bei dieser Eingabe trifft der LL(1)-Parser auf einen Konflikt, in %1 bei %2</translation>
    </message>
    <message>
        <source>the question needs a string to accept, on a line &quot;accept: ...&quot;</source>
        <translation>die Frage braucht eine zu akzeptierende Zeichenkette, in einer Zeile „accept: ...“</translation>
    </message>
    <message>
        <source>the solution does not answer the question: %1</source>
        <translation>die Lösung beantwortet die Frage nicht: %1</translation>
    </message>
    <message>
        <source>the exercise has no question &quot;%1&quot;</source>
        <translation>die Übung hat keine Frage „%1“</translation>
    </message>
    <message>
        <source>these answers are to the exercise &quot;%1&quot;</source>
        <translation>diese Antworten gehören zur Übung „%1“</translation>
    </message>
    <message>
        <source>%1 rejects &quot;%2&quot;, which IELR accepts: it cannot tell that %4 does not follow %3 there, and precedence then rules out the shift</source>
        <translation>%1 lehnt „%2“ ab, was IELR akzeptiert: es erkennt nicht, dass %4 dort nicht auf %3 folgt, und die Präzedenz schließt dann das Schieben aus</translation>
    </message>
    <message>
        <source>%1 gets its precedence here</source>
        <translation>%1 erhält hier seine Präzedenz</translation>
    </message>
    <message>
        <source>nothing says how the operators of %2 group: %1</source>
        <translation>nichts legt fest, wie die Operatoren von %2 gruppieren: %1</translation>
    </message>
    <message>
        <source>a dangling %1 can belong to an inner or an outer %2</source>
        <translation>ein hängendes %1 kann zu einem inneren oder einem äußeren %2 gehören</translation>
    </message>
    <message>
        <source>%2 can end before %1, or the parser can read on</source>
        <translation>%2 kann vor %1 enden, oder der Parser kann weiterlesen</translation>
    </message>
    <message>
        <source>nothing marks where one part of %2 ends, as %1 can go on with it or begin the next</source>
        <translation>nichts markiert, wo ein Teil von %2 endet, da %1 ihn fortsetzen oder den nächsten beginnen kann</translation>
    </message>
    <message>
        <source>both %1 and %2 fit the same text</source>
        <translation>sowohl %1 als auch %2 passen auf denselben Text</translation>
    </message>
    <message>
        <source>The grammar is ambiguous: one input has two trees.</source>
        <translation>Die Grammatik ist mehrdeutig: Eine Eingabe hat zwei Bäume.</translation>
    </message>
    <message>
        <source>The algorithm makes this conflict, by merging what follows in different places. %1 does not have it.</source>
        <translation>Der Algorithmus erzeugt diesen Konflikt, indem er verschmilzt, was an verschiedenen Stellen folgt. %1 hat ihn nicht.</translation>
    </message>
    <message>
        <source>One token is too few to decide: it takes %2 tokens of lookahead. %1 does not have this conflict.</source>
        <translation>Ein Token reicht nicht zum Entscheiden: Nötig sind %2 Token Lookahead. %1 hat diesen Konflikt nicht.</translation>
    </message>
    <message>
        <source>Undecided: the search found no input with two trees, and a few more tokens of lookahead do not settle it.</source>
        <translation>Ungeklärt: Die Suche fand keine Eingabe mit zwei Bäumen, und einige Token mehr Lookahead lösen den Konflikt nicht.</translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation>%1 schieben</translation>
    </message>
    <message>
        <source>reduce %1</source>
        <translation>mit %1 reduzieren</translation>
    </message>
    <message>
        <source>shift/reduce on %1: %2</source>
        <translation>Shift/Reduce bei %1: %2</translation>
    </message>
    <message>
        <source>reduce/reduce on %1: %2</source>
        <translation>Reduce/Reduce bei %1: %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>Give the operators their usual precedence</source>
        <translation>Den Operatoren ihre übliche Präzedenz geben</translation>
    </message>
    <message>
        <source>Group to the left</source>
        <translation>Nach links gruppieren</translation>
    </message>
    <message>
        <source>Group to the right</source>
        <translation>Nach rechts gruppieren</translation>
    </message>
    <message>
        <source>Bind tightest, and group to the left</source>
        <translation>Am stärksten binden und nach links gruppieren</translation>
    </message>
    <message>
        <source>Bind loosest, and group to the left</source>
        <translation>Am schwächsten binden und nach links gruppieren</translation>
    </message>
    <message>
        <source>Bind tightest, and group to the right</source>
        <translation>Am stärksten binden und nach rechts gruppieren</translation>
    </message>
    <message>
        <source>Give %1 to the innermost</source>
        <translation>%1 dem innersten zuordnen</translation>
    </message>
    <message>
        <source>Always shift</source>
        <translation>Immer schieben</translation>
    </message>
    <message>
        <source>Always reduce</source>
        <translation>Immer reduzieren</translation>
    </message>
    <message>
        <source>Then rejected: %1</source>
        <translation>Dann abgelehnt: %1</translation>
    </message>
    <message>
        <source>Then accepted: %1</source>
        <translation>Dann akzeptiert: %1</translation>
    </message>
    <message>
        <source>Gets another tree: %1</source>
        <translation>Erhält einen anderen Baum: %1</translation>
    </message>
    <message>
        <source>Stays rejected, though the rules derive it: %1</source>
        <translation>Bleibt abgelehnt, obwohl aus den Regeln ableitbar: %1</translation>
    </message>
    <message>
        <source>The parser does on every input what it does now.</source>
        <translation>Der Parser tut bei jeder Eingabe dasselbe wie jetzt.</translation>
    </message>
    <message>
        <source>No input that changes was found up to length %1.</source>
        <translation>Bis zur Länge %1 wurde keine Eingabe gefunden, bei der sich etwas ändert.</translation>
    </message>
    <message>
        <source>level %1, grouping to the left: %2</source>
        <translation>Stufe %1, nach links gruppierend: %2</translation>
    </message>
    <message>
        <source>level %1, grouping to the right: %2</source>
        <translation>Stufe %1, nach rechts gruppierend: %2</translation>
    </message>
    <message>
        <source>level %1, not associative: %2</source>
        <translation>Stufe %1, nicht assoziativ: %2</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>Stufe %1: %2</translation>
    </message>
    <message>
        <source>%1 is reduced before %2, to group to the left</source>
        <translation>%1 wird vor %2 reduziert, um nach links zu gruppieren</translation>
    </message>
    <message>
        <source>%1 waits for %2 to be shifted, to group to the right</source>
        <translation>%1 wartet, bis %2 geschoben ist, um nach rechts zu gruppieren</translation>
    </message>
    <message>
        <source>%1 followed by %2 is a syntax error</source>
        <translation>%1 gefolgt von %2 ist ein Syntaxfehler</translation>
    </message>
    <message>
        <source>%1 is reduced before the looser %2</source>
        <translation>%1 wird vor dem schwächer bindenden %2 reduziert</translation>
    </message>
    <message>
        <source>%1 waits for the tighter %2 to be shifted</source>
        <translation>%1 wartet, bis das stärker bindende %2 geschoben ist</translation>
    </message>
    <message>
        <source>%1 begins %2, in %3</source>
        <translation>%1 steht am Anfang von %2, in %3</translation>
    </message>
    <message>
        <source>%1 can begin %2, as what is before it can be empty in %3</source>
        <translation>%1 kann am Anfang von %2 stehen, da in %3 alles davor leer sein kann</translation>
    </message>
    <message>
        <source>%1 follows %2, in %3</source>
        <translation>%1 folgt auf %2, in %3</translation>
    </message>
    <message>
        <source>%1 can follow %2, as what is between them can be empty in %3</source>
        <translation>%1 kann auf %2 folgen, da in %3 alles dazwischen leer sein kann</translation>
    </message>
    <message>
        <source>what follows %2 follows %1, which ends %3</source>
        <translation>was auf %2 folgt, folgt auch auf %1, das am Ende von %3 steht</translation>
    </message>
    <message>
        <source>what follows %2 follows %1, as what is after it can be empty in %3</source>
        <translation>was auf %2 folgt, folgt auch auf %1, da in %3 alles danach leer sein kann</translation>
    </message>
    <message>
        <source>%1 can follow the %2 that begins in state %4, in %3</source>
        <translation>%1 kann auf das %2 folgen, das in Zustand %4 beginnt, in %3</translation>
    </message>
    <message>
        <source>what follows %2 follows the %1 that begins in state %4, which can end %3</source>
        <translation>was auf %2 folgt, folgt auch auf das %1, das in Zustand %4 beginnt und am Ende von %3 stehen kann</translation>
    </message>
    <message>
        <source>no way to this state calls for it, but the algorithm takes all of FOLLOW(%1)</source>
        <translation>kein Weg zu diesem Zustand verlangt es, aber der Algorithmus nimmt ganz FOLLOW(%1)</translation>
    </message>
    <message>
        <source>it cannot follow %1, but the algorithm reduces on every token</source>
        <translation>es kann nicht auf %1 folgen, aber der Algorithmus reduziert bei jedem Token</translation>
    </message>
    <message>
        <source>there is no target %1</source>
        <translation>es gibt keine Zielsprache %1</translation>
    </message>
    <message>
        <source>an export needs a grammar, or FOLD rules, or both</source>
        <translation>ein Export braucht eine Grammatik, FOLD-Regeln oder beides</translation>
    </message>
    <message>
        <source>the grammar has errors, so it cannot be exported</source>
        <translation>die Grammatik hat Fehler und kann daher nicht exportiert werden</translation>
    </message>
    <message>
        <source>the rules have errors, so they cannot be exported</source>
        <translation>die Regeln haben Fehler und können daher nicht exportiert werden</translation>
    </message>
    <message>
        <source>only passes can call %1, because it takes or gives trees</source>
        <translation>nur Durchläufe können %1 aufrufen, weil es Bäume annimmt oder liefert</translation>
    </message>
    <message>
        <source>%1 is left out, because there is no grammar</source>
        <translation>%1 entfällt, weil es keine Grammatik gibt</translation>
    </message>
    <message>
        <source>a GLR parser cannot be exported to %1, only to %2</source>
        <translation>ein GLR-Parser kann nicht nach %1 exportiert werden, nur nach %2</translation>
    </message>
    <message>
        <source>FOLD rules cannot be exported to %1, only to %2</source>
        <translation>FOLD-Regeln können nicht nach %1 exportiert werden, nur nach %2</translation>
    </message>
    <message>
        <source>the grammar has no action set %1; the choices are %2</source>
        <translation>die Grammatik hat keine Aktionsmenge %1; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>$%1 stands for values of different types here; give each its own label</source>
        <translation>$%1 steht hier für Werte verschiedener Typen; geben Sie jedem eine eigene Marke</translation>
    </message>
    <message>
        <source>%1 was not found; install it, on Debian with: apt install %2</source>
        <translation>%1 wurde nicht gefunden; installieren Sie es, unter Debian mit: apt install %2</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 ist fehlgeschlagen:
%2</translation>
    </message>
    <message>
        <source>the action set %1 is written in %2, so the %3 export leaves it out</source>
        <translation>die Aktionsmenge %1 ist in %2 geschrieben, daher lässt der %3-Export sie aus</translation>
    </message>
    <message>
        <source>the action set %1 is left out, because a %2 export carries no host code</source>
        <translation>die Aktionsmenge %1 entfällt, weil ein %2-Export keinen Host-Code übernimmt</translation>
    </message>
    <message>
        <source>the action set %1 is left out, because it was not chosen (--actions %1)</source>
        <translation>die Aktionsmenge %1 entfällt, weil sie nicht gewählt wurde (--actions %1)</translation>
    </message>
    <message>
        <source>the class cannot parse from %1, because the grammar has errors with --start %1</source>
        <translation>die Klasse kann nicht ab %1 parsen, weil die Grammatik mit --start %1 Fehler hat</translation>
    </message>
    <message>
        <source>this and all other host code that is in no action set is left out</source>
        <translation>dieser und aller andere Host-Code, der zu keiner Aktionsmenge gehört, entfällt</translation>
    </message>
    <message>
        <source>the Lean export needs LR tables with one token of lookahead, and this parser is %1; try --algorithm ielr --lookahead 1</source>
        <translation>der Lean-Export braucht LR-Tabellen mit einem Token Lookahead, und dieser Parser ist %1; versuchen Sie --algorithm ielr --lookahead 1</translation>
    </message>
    <message>
        <source>the Lean export cannot shape a tree from a child&apos;s own children</source>
        <translation>der Lean-Export kann keinen Baum aus den Kindern eines Kindes formen</translation>
    </message>
    <message>
        <source>a main program needs a lexer, and this Lean export has none</source>
        <translation>ein Hauptprogramm braucht einen Lexer, und dieser Lean-Export hat keinen</translation>
    </message>
    <message>
        <source>a parser in Lean cannot write a trace</source>
        <translation>ein Parser in Lean kann kein Protokoll schreiben</translation>
    </message>
    <message>
        <source>the Lean export has no setting %1; the settings are %2</source>
        <translation>der Lean-Export hat keine Einstellung %1; die Einstellungen sind %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2; write it like %3</source>
        <translation>%1 kann nicht %2 sein; schreiben Sie es wie %3</translation>
    </message>
    <message>
        <source>conflicts were settled here and maybe elsewhere, so the parser need not find every tree: safety and soundness are proved, but parser_complete and parser_unambiguous are absent</source>
        <translation>hier und vielleicht anderswo wurden Konflikte aufgelöst, daher findet der Parser nicht unbedingt jeden Baum: Sicherheit und Korrektheit sind bewiesen, aber parser_complete und parser_unambiguous fehlen</translation>
    </message>
    <message>
        <source>the Lean export has no lexer and takes tokens, because this lexer needs more than the longest match of regular expressions over characters</source>
        <translation>der Lean-Export hat keinen Lexer und nimmt Token entgegen, weil dieser Lexer mehr braucht als den längsten Treffer regulärer Ausdrücke über Zeichen</translation>
    </message>
    <message>
        <source>the parser in Lean accepts only a whole input, never a prefix</source>
        <translation>der Parser in Lean akzeptiert nur eine ganze Eingabe, nie ein Präfix</translation>
    </message>
    <message>
        <source>the parser in Lean stops at the first error; `error` is a token like any other</source>
        <translation>der Parser in Lean hält beim ersten Fehler an; `error` ist ein Token wie jedes andere</translation>
    </message>
    <message>
        <source>where this pattern takes any byte beyond ASCII, the lexer in Lean takes a whole character</source>
        <translation>wo dieses Muster ein beliebiges Byte jenseits von ASCII nimmt, nimmt der Lexer in Lean ein ganzes Zeichen</translation>
    </message>
    <message>
        <source>the module %1 is yours to supply, as %2 in the package</source>
        <translation>das Modul %1 müssen Sie selbst bereitstellen, als %2 im Paket</translation>
    </message>
    <message>
        <source>%1 is left out, because it needs %2</source>
        <translation>%1 entfällt, weil es %2 braucht</translation>
    </message>
    <message>
        <source>the folder has a Lake package of its own, so only modules are written; `lake build +%1` checks the proofs</source>
        <translation>der Ordner hat ein eigenes Lake-Paket, daher werden nur Module geschrieben; `lake build +%1` prüft die Beweise</translation>
    </message>
    <message>
        <source>only a Yacc or Bison grammar can be exported in place of Bison&apos;s parser</source>
        <translation>nur eine Yacc- oder Bison-Grammatik kann als Ersatz für den Parser von Bison exportiert werden</translation>
    </message>
    <message>
        <source>a parser in place of Bison&apos;s is written in C (--target c)</source>
        <translation>ein Ersatz für den Parser von Bison wird in C geschrieben (--target c)</translation>
    </message>
    <message>
        <source>a parser in place of Bison&apos;s is deterministic LR with one token of lookahead, not %1</source>
        <translation>ein Ersatz für den Parser von Bison ist deterministisches LR mit einem Token Lookahead, nicht %1</translation>
    </message>
    <message>
        <source>%1 is not supported in a parser that takes the place of Bison&apos;s</source>
        <translation>%1 wird in einem Ersatz für den Parser von Bison nicht unterstützt</translation>
    </message>
    <message>
        <source>a second %start symbol is not supported in a parser that takes the place of Bison&apos;s</source>
        <translation>ein zweites %start-Symbol wird in einem Ersatz für den Parser von Bison nicht unterstützt</translation>
    </message>
    <message>
        <source>%1 is not supported as the value of %2; the choices are %3</source>
        <translation>%1 wird als Wert von %2 nicht unterstützt; zur Wahl stehen %3</translation>
    </message>
    <message>
        <source>%1 cannot be used together with %2</source>
        <translation>%1 kann nicht zusammen mit %2 verwendet werden</translation>
    </message>
    <message>
        <source>%1 is not the name of a file inside the export&apos;s folder</source>
        <translation>%1 ist nicht der Name einer Datei im Ordner des Exports</translation>
    </message>
    <message>
        <source>this parameter has no name</source>
        <translation>dieser Parameter hat keinen Namen</translation>
    </message>
    <message>
        <source>%1 already has a %2</source>
        <translation>%1 hat bereits %2</translation>
    </message>
    <message>
        <source>%1 already has the type &lt;%2&gt;</source>
        <translation>%1 hat bereits den Typ &lt;%2&gt;</translation>
    </message>
    <message>
        <source>%1 refers to no symbol that this code can see</source>
        <translation>%1 verweist auf kein Symbol, das dieser Code sehen kann</translation>
    </message>
    <message>
        <source>%1 could refer to several symbols; give one a name in brackets</source>
        <translation>%1 könnte auf mehrere Symbole verweisen; geben Sie einem davon einen Namen in eckigen Klammern</translation>
    </message>
    <message>
        <source>%1 has no declared type</source>
        <translation>%1 hat keinen deklarierten Typ</translation>
    </message>
    <message>
        <source>expected pass, fn, type, keys or var, but found %1</source>
        <translation>pass, fn, type, keys oder var erwartet, aber %1 gefunden</translation>
    </message>
    <message>
        <source>expected up, down or both after %1</source>
        <translation>nach %1 wird up, down oder both erwartet</translation>
    </message>
    <message>
        <source>expected an expression after %1</source>
        <translation>nach %1 wird ein Ausdruck erwartet</translation>
    </message>
    <message>
        <source>expected a pattern after %1</source>
        <translation>nach %1 wird ein Muster erwartet</translation>
    </message>
    <message>
        <source>expected a type after %1</source>
        <translation>nach %1 wird ein Typ erwartet</translation>
    </message>
    <message>
        <source>there is nothing to evaluate</source>
        <translation>es gibt nichts auszuwerten</translation>
    </message>
    <message>
        <source>the expression ends before %1</source>
        <translation>der Ausdruck endet vor %1</translation>
    </message>
    <message>
        <source>this pass does not go %1; one that goes both ways does</source>
        <translation>dieser Durchlauf geht nicht in Richtung %1; einer mit both geht in beide Richtungen</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 ist keine Zahl</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits</source>
        <translation>%1 passt nicht in 64 Bit</translation>
    </message>
    <message>
        <source>the rules are larger than the limit of %1 MiB</source>
        <translation>die Regeln überschreiten die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>too many lists, texts and records are held at once; give a long list&apos;s type, or split the code</source>
        <translation>zu viele Listen, Texte und Datensätze werden zugleich gehalten; geben Sie den Typ einer langen Liste an oder teilen Sie den Code auf</translation>
    </message>
    <message>
        <source>%1 is declared twice</source>
        <translation>%1 ist zweimal deklariert</translation>
    </message>
    <message>
        <source>the name of a type or a constructor begins with a capital, unlike %1</source>
        <translation>der Name eines Typs oder Konstruktors beginnt mit einem Großbuchstaben, anders als %1</translation>
    </message>
    <message>
        <source>a type has at most %1 constructors, and each at most %2 fields</source>
        <translation>ein Typ hat höchstens %1 Konstruktoren und jeder davon höchstens %2 Felder</translation>
    </message>
    <message>
        <source>this is not a type; there are bool, int, word, float, text, tree, [lists] and the declared ones</source>
        <translation>dies ist kein Typ; es gibt bool, int, word, float, text, tree, [Listen] und die deklarierten</translation>
    </message>
    <message>
        <source>%1 needs a first value</source>
        <translation>%1 braucht einen Anfangswert</translation>
    </message>
    <message>
        <source>the type of %1 cannot be told from its first value; write it, as in: var %1: [tree] = []</source>
        <translation>der Typ von %1 ergibt sich nicht aus dem Anfangswert; geben Sie ihn an, etwa: var %1: [tree] = []</translation>
    </message>
    <message>
        <source>the first value of a variable outside a pass cannot call a function of the rules</source>
        <translation>der Anfangswert einer Variablen außerhalb eines Durchlaufs kann keine Funktion der Regeln aufrufen</translation>
    </message>
    <message>
        <source>the variable %1 is not bound here</source>
        <translation>die Variable %1 ist hier nicht gebunden</translation>
    </message>
    <message>
        <source>there is no function %1; to build a node of that name, write `%1`</source>
        <translation>es gibt keine Funktion %1; um einen Knoten dieses Namens zu bauen, schreiben Sie `%1`</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>meinten Sie %1?</translation>
    </message>
    <message>
        <source>the number of arguments of %1 is %2, not %3</source>
        <translation>die Zahl der Argumente von %1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>%1 does not take %2 as its number of arguments</source>
        <translation>%1 erlaubt %2 nicht als Zahl der Argumente</translation>
    </message>
    <message>
        <source>expected a value of type %1, but this is of type %2</source>
        <translation>ein Wert vom Typ %1 wird erwartet, aber dies ist vom Typ %2</translation>
    </message>
    <message>
        <source>expected a value of type %1, but this is of type %2, and gives no value</source>
        <translation>ein Wert vom Typ %1 wird erwartet, aber dies ist vom Typ %2 und liefert keinen Wert</translation>
    </message>
    <message>
        <source>a value is needed here, and none is given</source>
        <translation>hier ist ein Wert nötig, aber es wird keiner geliefert</translation>
    </message>
    <message>
        <source>%1 does not take (%2)</source>
        <translation>%1 nimmt (%2) nicht an</translation>
    </message>
    <message>
        <source>%1 does not take (%2); int() and float() read a number from a tree</source>
        <translation>%1 nimmt (%2) nicht an; int() und float() lesen eine Zahl aus einem Baum</translation>
    </message>
    <message>
        <source>%1 is not a constructor of %2</source>
        <translation>%1 ist kein Konstruktor von %2</translation>
    </message>
    <message>
        <source>expected a list, but this is of type %1</source>
        <translation>eine Liste wird erwartet, aber dies ist vom Typ %1</translation>
    </message>
    <message>
        <source>expected the name of a function, or fn(...) -&gt; ..., whose number of parameters is %1</source>
        <translation>erwartet wird der Name einer Funktion oder fn(...) -&gt; ..., mit der Parameterzahl %1</translation>
    </message>
    <message>
        <source>expected a variable, declared by var, that holds a list</source>
        <translation>erwartet wird eine mit var deklarierte Variable, die eine Liste enthält</translation>
    </message>
    <message>
        <source>expected a map, declared as in: var names: map(int)</source>
        <translation>erwartet wird eine Map, deklariert wie in: var names: map(int)</translation>
    </message>
    <message>
        <source>%1 is a map, and no value; look into it with %1[key]</source>
        <translation>%1 ist eine Map und kein Wert; greifen Sie mit %1[key] darauf zu</translation>
    </message>
    <message>
        <source>only a variable that var declares, or an entry of a map, can be given a value</source>
        <translation>nur einer mit var deklarierten Variablen oder einem Eintrag einer Map kann ein Wert zugewiesen werden</translation>
    </message>
    <message>
        <source>fn can stand only as an argument of map, filter, reduceLeft, reduceRight, any and all</source>
        <translation>fn kann nur als Argument von map, filter, reduceLeft, reduceRight, any und all stehen</translation>
    </message>
    <message>
        <source>this can stand only in a pattern, or among the children of a node or the members of a list</source>
        <translation>dies kann nur in einem Muster, unter den Kindern eines Knotens oder den Elementen einer Liste stehen</translation>
    </message>
    <message>
        <source>a set of keys can be matched but not built; node(key(x), ...) takes the key of another tree</source>
        <translation>eine Schlüsselmenge lässt sich abgleichen, aber nicht bauen; node(key(x), ...) übernimmt den Schlüssel eines anderen Baums</translation>
    </message>
    <message>
        <source>a new token needs its text, and nothing else, in parentheses</source>
        <translation>ein neues Token braucht in Klammern seinen Text und sonst nichts</translation>
    </message>
    <message>
        <source>this pattern cannot match a value of type %1</source>
        <translation>dieses Muster kann auf keinen Wert vom Typ %1 passen</translation>
    </message>
    <message>
        <source>a pattern has at most one rest, written as .. or ..name</source>
        <translation>ein Muster hat höchstens einen Rest, geschrieben als .. oder ..name</translation>
    </message>
    <message>
        <source>each choice of a pattern must bind the same variables, to the same types</source>
        <translation>jede Variante eines Musters muss dieselben Variablen mit denselben Typen binden</translation>
    </message>
    <message>
        <source>this rule never fires, because earlier ones match all that it does</source>
        <translation>diese Regel feuert nie, weil frühere schon auf alles passen, worauf sie passt</translation>
    </message>
    <message>
        <source>this case is never taken, because earlier ones match all that it does</source>
        <translation>dieser Fall wird nie gewählt, weil frühere schon auf alles passen, worauf er passt</translation>
    </message>
    <message>
        <source>this match has no case for %1</source>
        <translation>dieses match hat keinen Fall für %1</translation>
    </message>
    <message>
        <source>neither the grammar nor a pass up to this one builds a node %1</source>
        <translation>weder die Grammatik noch ein Durchlauf bis zu diesem baut einen Knoten %1</translation>
    </message>
    <message>
        <source>%1 is a token, not a node; match it with a % before its name</source>
        <translation>%1 ist ein Token, kein Knoten; setzen Sie im Muster ein % vor den Namen</translation>
    </message>
    <message>
        <source>the grammar has no token %1</source>
        <translation>die Grammatik hat kein Token %1</translation>
    </message>
    <message>
        <source>neither the grammar nor a pass up to this one labels a child %1</source>
        <translation>weder die Grammatik noch ein Durchlauf bis zu diesem gibt einem Kind die Marke %1</translation>
    </message>
    <message>
        <source>the number of children of %1 is %2, but this pattern asks for %3</source>
        <translation>die Zahl der Kinder von %1 ist %2, aber dieses Muster verlangt %3</translation>
    </message>
    <message>
        <source>%1 is built here with %2 as its number of children, where the grammar gives it %3, and no rule matches that</source>
        <translation>%1 wird hier mit der Kinderzahl %2 gebaut, in der Grammatik aber mit %3, und keine Regel passt darauf</translation>
    </message>
    <message>
        <source>%1 is new, and may be a slip for %2</source>
        <translation>%1 ist neu und vielleicht ein Tippfehler für %2</translation>
    </message>
    <message>
        <source>%1 stands only in a pass or outside one; in a block, bind a value with let</source>
        <translation>%1 steht nur in einem Durchlauf oder außerhalb davon; binden Sie in einem Block einen Wert mit let</translation>
    </message>
    <message>
        <source>++ joins texts or lists, and a tree could mean either; write [..a, ..b], [a, b] or text(a) ++ text(b)</source>
        <translation>++ verbindet Texte oder Listen, und ein Baum könnte beides meinen; schreiben Sie [..a, ..b], [a, b] oder text(a) ++ text(b)</translation>
    </message>
    <message>
        <source>a tree can be anything, so a match on one needs a last case for _</source>
        <translation>ein Baum kann alles sein, daher braucht ein match darauf einen letzten Fall für _</translation>
    </message>
    <message>
        <source>%1 is a variable here, and matches everything; a node is %1(..), and a token has a % before its name</source>
        <translation>%1 ist hier eine Variable und passt auf alles; ein Knoten ist %1(..), und ein Token hat ein % vor dem Namen</translation>
    </message>
    <message>
        <source>no child of %2 is ever labelled %1</source>
        <translation>kein Kind von %2 trägt je die Marke %1</translation>
    </message>
    <message>
        <source>error takes the place first, and then the message</source>
        <translation>error nimmt zuerst die Stelle und dann die Meldung</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the result is too large for its type</source>
        <translation>das Ergebnis ist zu groß für seinen Typ</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>Division durch null</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as that kind of number</source>
        <translation>&quot;%1&quot; lässt sich nicht als Zahl dieser Art lesen</translation>
    </message>
    <message>
        <source>a position or an argument is out of range</source>
        <translation>eine Position oder ein Argument liegt außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>the map has no entry &quot;%1&quot;</source>
        <translation>die Map hat keinen Eintrag &quot;%1&quot;</translation>
    </message>
    <message>
        <source>leave has no scope to leave</source>
        <translation>leave hat keinen Gültigkeitsbereich zu verlassen</translation>
    </message>
    <message>
        <source>a value does not match its pattern</source>
        <translation>ein Wert passt nicht zu seinem Muster</translation>
    </message>
    <message>
        <source>the rules have not ended within the limit on work</source>
        <translation>die Regeln sind innerhalb der Aufwandsgrenze nicht zum Ende gekommen</translation>
    </message>
    <message>
        <source>what the rules build has passed the limit on memory</source>
        <translation>was die Regeln bauen, hat die Speichergrenze überschritten</translation>
    </message>
    <message>
        <source>calls are nested past the limit on depth</source>
        <translation>die Aufrufe sind tiefer verschachtelt als erlaubt</translation>
    </message>
    <message>
        <source>it happened here in the rules</source>
        <translation>es geschah an dieser Stelle der Regeln</translation>
    </message>
    <message>
        <source>the rule %1 was still firing</source>
        <translation>die Regel %1 feuerte noch</translation>
    </message>
    <message>
        <source>the function %1 was still running</source>
        <translation>die Funktion %1 lief noch</translation>
    </message>
    <message>
        <source>%1 is used, but is neither a token nor defined by a rule</source>
        <translation>%1 wird verwendet, ist aber weder ein Token noch durch eine Regel definiert</translation>
    </message>
    <message>
        <source>there is no rule named %1 to start from</source>
        <translation>es gibt keine Regel namens %1, mit der begonnen werden könnte</translation>
    </message>
    <message>
        <source>%1 is never used: no sentence of %2 contains it</source>
        <translation>%1 wird nie verwendet und kommt in keinem Satz von %2 vor</translation>
    </message>
    <message>
        <source>no rule uses the token %1</source>
        <translation>keine Regel verwendet das Token %1</translation>
    </message>
    <message>
        <source>%1 matches no input: it has no alternative that ever ends</source>
        <translation>%1 passt auf keine Eingabe: keine der Alternativen endet je</translation>
    </message>
    <message>
        <source>the start rule %1 matches no input: it has no alternative that ever ends</source>
        <translation>die Startregel %1 passt auf keine Eingabe: keine ihrer Alternativen endet je</translation>
    </message>
    <message>
        <source>%1 derives itself through %2, so some inputs have endlessly many trees</source>
        <translation>%1 leitet über %2 sich selbst ab, daher haben manche Eingaben unendlich viele Bäume</translation>
    </message>
    <message>
        <source>%1 can never win: other lexer rules take all that it matches</source>
        <translation>%1 kann nie gewinnen: andere Lexer-Regeln nehmen alle Treffer weg</translation>
    </message>
    <message>
        <source>%1 matches the same text, and comes first</source>
        <translation>%1 passt auf denselben Text und kommt zuerst</translation>
    </message>
    <message>
        <source>%1 can match nothing at all; the lexer only takes matches of one character or more</source>
        <translation>%1 kann auf den leeren Text passen; der Lexer nimmt nur Treffer mit mindestens einem Zeichen</translation>
    </message>
    <message>
        <source>there is no text that %1 matches</source>
        <translation>es gibt keinen Text, auf den %1 passt</translation>
    </message>
    <message>
        <source>no lexer rule gives the token %1</source>
        <translation>keine Lexer-Regel liefert das Token %1</translation>
    </message>
    <message>
        <source>%1 and %2 can both come next, and both match &quot;%3&quot;; say which is preferred</source>
        <translation>%1 und %2 können beide als Nächstes kommen und passen beide auf &quot;%3&quot;; geben Sie an, was Vorrang hat</translation>
    </message>
    <message>
        <source>the lexer needs more states than the limit of %1; look for large counted repeats</source>
        <translation>der Lexer braucht mehr als die erlaubten %1 Zustände; suchen Sie nach großen gezählten Wiederholungen</translation>
    </message>
    <message>
        <source>shift/reduce conflict in state %1 on %2: %3 can be reduced, or the token shifted</source>
        <translation>Shift/Reduce-Konflikt in Zustand %1 bei %2: %3 kann reduziert oder das Token geschoben werden</translation>
    </message>
    <message>
        <source>reduce/reduce conflict in state %1 on %2: %3 loses to an earlier alternative</source>
        <translation>Reduce/Reduce-Konflikt in Zustand %1 bei %2: %3 unterliegt einer früheren Alternative</translation>
    </message>
    <message>
        <source>conflict in state %1 on %2: the parser forks, and one of its stacks reduces %3</source>
        <translation>Konflikt in Zustand %1 bei %2: der Parser verzweigt, und einer seiner Stapel reduziert %3</translation>
    </message>
    <message>
        <source>the parser shifts, for %1</source>
        <translation>der Parser schiebt, für %1</translation>
    </message>
    <message>
        <source>the parser reduces %1</source>
        <translation>der Parser reduziert %1</translation>
    </message>
    <message>
        <source>further states with conflicts, not listed: %1</source>
        <translation>weitere Zustände mit Konflikten, nicht aufgeführt: %1</translation>
    </message>
    <message>
        <source>shift/reduce conflicts: %1 found, %2 expected</source>
        <translation>Shift/Reduce-Konflikte: %1 gefunden, %2 erwartet</translation>
    </message>
    <message>
        <source>reduce/reduce conflicts: %1 found, %2 expected</source>
        <translation>Reduce/Reduce-Konflikte: %1 gefunden, %2 erwartet</translation>
    </message>
    <message>
        <source>the precedence of %1 decides nothing</source>
        <translation>die Präzedenz von %1 entscheidet nichts</translation>
    </message>
    <message>
        <source>%1 is never reduced: it loses all of its conflicts</source>
        <translation>%1 wird nie reduziert und unterliegt in allen Konflikten</translation>
    </message>
    <message>
        <source>the table is not safe: state %1 does not fit %2</source>
        <translation>die Tabelle ist nicht sicher: Zustand %1 passt nicht zu %2</translation>
    </message>
    <message>
        <source>the table does not find every tree: state %1 leaves out a move of %2, as it must where a conflict is settled</source>
        <translation>die Tabelle findet nicht jeden Baum: Zustand %1 lässt einen Zug von %2 aus, wie es bei einem aufgelösten Konflikt sein muss</translation>
    </message>
    <message>
        <source>%1 is left-recursive (%2), so a top-down parser would call it for ever without reading; use a repetition, or an LR algorithm</source>
        <translation>%1 ist linksrekursiv (%2), ein Top-down-Parser würde die Regel also endlos aufrufen, ohne zu lesen; verwenden Sie eine Wiederholung oder einen LR-Algorithmus</translation>
    </message>
    <message>
        <source>%1 can begin with %2</source>
        <translation>%1 kann mit %2 beginnen</translation>
    </message>
    <message>
        <source>FIRST/FIRST conflict in %1: on %2, an earlier alternative fits as well as this one</source>
        <translation>FIRST/FIRST-Konflikt in %1: bei %2 passt eine frühere Alternative ebenso wie diese</translation>
    </message>
    <message>
        <source>FIRST/FOLLOW conflict in %1: %2 can begin this, or come after it is left out</source>
        <translation>FIRST/FOLLOW-Konflikt in %1: %2 kann am Anfang dieses Teils stehen oder folgen, wenn er entfällt</translation>
    </message>
    <message>
        <source>the parser takes this</source>
        <translation>der Parser wählt dies</translation>
    </message>
    <message>
        <source>for example, it cannot tell at the dot in: %1</source>
        <translation>zum Beispiel kann er sich hier am Punkt nicht entscheiden: %1</translation>
    </message>
    <message>
        <source>in %1, this is optional or repeated, but can itself match nothing</source>
        <translation>in %1 ist dies optional oder wiederholt, kann aber selbst leer sein</translation>
    </message>
    <message>
        <source>the automaton passes the limit of %1 states or %2 transitions; LALR and IELR give the smallest</source>
        <translation>der Automat überschreitet die Grenze von %1 Zuständen oder %2 Übergängen; LALR und IELR ergeben die kleinsten</translation>
    </message>
    <message>
        <source>this names no file: the path stands between two of the characters %1</source>
        <translation>dies nennt keine Datei: der Pfad steht zwischen zwei der Zeichen %1</translation>
    </message>
    <message>
        <source>there is no file %1 to include</source>
        <translation>es gibt keine Datei %1 zum Einbinden</translation>
    </message>
    <message>
        <source>%1 is not a regular file, so it cannot be included</source>
        <translation>%1 ist keine reguläre Datei und kann daher nicht eingebunden werden</translation>
    </message>
    <message>
        <source>%1 includes itself</source>
        <translation>%1 bindet sich selbst ein</translation>
    </message>
    <message>
        <source>files are included more than %1 levels deep</source>
        <translation>Dateien sind mehr als %1 Ebenen tief eingebunden</translation>
    </message>
    <message>
        <source>with what it includes, the input is larger than the limit of %1 MiB</source>
        <translation>mit allem Eingebundenen überschreitet die Eingabe die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>unexpected %1; expected %2</source>
        <translation>unerwartet: %1; erwartet: %2</translation>
    </message>
    <message>
        <source>no token matches %1; expected %2</source>
        <translation>kein Token passt auf %1; erwartet: %2</translation>
    </message>
    <message>
        <source>unexpected %1; the grammar allows nothing at all here</source>
        <translation>unerwartet: %1; die Grammatik erlaubt hier gar nichts</translation>
    </message>
    <message>
        <source>no token matches %1</source>
        <translation>kein Token passt auf %1</translation>
    </message>
    <message>
        <source>the byte %1 is not valid UTF-8; save the input as UTF-8</source>
        <translation>das Byte %1 ist kein gültiges UTF-8; speichern Sie die Eingabe als UTF-8</translation>
    </message>
    <message>
        <source>the lexer rejects %1</source>
        <translation>der Lexer weist %1 zurück</translation>
    </message>
    <message>
        <source>the lexer rejects %1: %2</source>
        <translation>der Lexer weist %1 zurück: %2</translation>
    </message>
    <message>
        <source>what begins at %1 does not complete what came before it</source>
        <translation>was bei %1 beginnt, vervollständigt das Vorangehende nicht</translation>
    </message>
    <message>
        <source>the parse stops before the end, and leaves %1 unread</source>
        <translation>die Analyse hält vor dem Ende an und lässt %1 ungelesen</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it can be read as %2 in more than one way</source>
        <translation>%1 ist mehrdeutig und lässt sich auf mehr als eine Weise als %2 lesen</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it can be read as %2 in more than one way, of which the first is taken</source>
        <translation>%1 ist mehrdeutig und lässt sich auf mehr als eine Weise als %2 lesen; die erste wird gewählt</translation>
    </message>
    <message>
        <source>one reading is %1</source>
        <translation>eine Lesart ist %1</translation>
    </message>
    <message>
        <source>one reading is by %1 on line %2 of the grammar, with the parts %3</source>
        <translation>eine Lesart nutzt %1 in Zeile %2 der Grammatik, mit den Teilen %3</translation>
    </message>
    <message>
        <source>here is one more error, and the run stops: it gets past at most 1,000</source>
        <translation>hier ist ein weiterer Fehler, und der Lauf hält an: er überwindet höchstens 1.000</translation>
    </message>
    <message>
        <source>the input has so many readings that following them all passes the limit on work</source>
        <translation>die Eingabe hat so viele Lesarten, dass es die Aufwandsgrenze überschreitet, alle zu verfolgen</translation>
    </message>
    <message>
        <source>to go on, %1 was put in here</source>
        <translation>um fortzufahren, wurde hier %1 eingefügt</translation>
    </message>
    <message>
        <source>to go on, %1 was left out</source>
        <translation>um fortzufahren, wurde %1 ausgelassen</translation>
    </message>
    <message>
        <source>the lexer leaves %1 to host code whose meaning could not be read</source>
        <translation>der Lexer überlässt %1 Host-Code, dessen Bedeutung sich nicht ermitteln ließ</translation>
    </message>
    <message>
        <source>%1 leaves a lexer mode, but none has been entered</source>
        <translation>%1 verlässt einen Lexer-Modus, aber es wurde keiner betreten</translation>
    </message>
    <message>
        <source>at %1 the parser would go round for ever without reading on</source>
        <translation>bei %1 würde der Parser endlos kreisen, ohne weiterzulesen</translation>
    </message>
    <message>
        <source>a token&apos;s pattern backtracks too much on the text that starts with %1; look for a missing closer here, or a repeat of a repeat in the pattern</source>
        <translation>das Muster eines Tokens braucht zu viel Backtracking für den Text, der mit %1 beginnt; suchen Sie hier nach einem fehlenden Schlusszeichen oder im Muster nach einer wiederholten Wiederholung</translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation>der Speicher reicht nicht aus, um fortzufahren</translation>
    </message>
    <message>
        <source>this pattern needs backtracking, which a lexer whose tokens depend on the parser&apos;s state cannot do; write it without look-around, anchors, back-references, atomic groups and lazy repeats</source>
        <translation>dieses Muster braucht Backtracking, was ein Lexer nicht kann, dessen Token vom Zustand des Parsers abhängen; schreiben Sie es ohne Lookaround, Anker, Rückverweise, atomare Gruppen und genügsame Wiederholungen</translation>
    </message>
    <message>
        <source>this pattern needs backtracking, so it cannot also use an exclusion, the end-of-input symbol or a non-greedy rule; write those with (?!...), \z and lazy repeats</source>
        <translation>dieses Muster braucht Backtracking und kann daher nicht zugleich einen Ausschluss, das Symbol für das Eingabeende oder eine nicht gierige Regel verwenden; schreiben Sie diese mit (?!...), \z und genügsamen Wiederholungen</translation>
    </message>
    <message>
        <source>with their counted repeats written out, the patterns that need backtracking have more than %1 parts</source>
        <translation>mit ausgeschriebenen gezählten Wiederholungen haben die Muster, die Backtracking brauchen, mehr als %1 Teile</translation>
    </message>
    <message>
        <source>there are more than %1 errors; the rest are not shown</source>
        <translation>es gibt mehr als %1 Fehler; die übrigen werden nicht angezeigt</translation>
    </message>
    <message>
        <source>there are more than %1 warnings; the rest are not shown</source>
        <translation>es gibt mehr als %1 Warnungen; die übrigen werden nicht angezeigt</translation>
    </message>
    <message>
        <source>this is nested more than %1 levels deep</source>
        <translation>dies ist mehr als %1 Ebenen tief verschachtelt</translation>
    </message>
    <message>
        <source>unexpected character %1</source>
        <translation>unerwartetes Zeichen %1</translation>
    </message>
    <message>
        <source>byte %1 is not UTF-8; save the file as UTF-8</source>
        <translation>das Byte %1 ist kein UTF-8; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>%1 is a typographic character, as a PDF or a word processor gives; write %2</source>
        <translation>%1 ist ein typografisches Zeichen, wie aus einem PDF oder einer Textverarbeitung; schreiben Sie %2</translation>
    </message>
    <message>
        <source>%1 is a typographic quotation mark, as a PDF or a word processor gives; write %2</source>
        <translation>%1 ist ein typografisches Anführungszeichen, wie aus einem PDF oder einer Textverarbeitung; schreiben Sie %2</translation>
    </message>
    <message>
        <source>%1 is an invisible or unusual blank, as a PDF or a web page gives; write an ordinary space</source>
        <translation>%1 ist ein unsichtbares oder ungewöhnliches Leerzeichen, wie aus einem PDF oder einer Webseite; schreiben Sie ein normales Leerzeichen</translation>
    </message>
    <message>
        <source>this %1 has no closing %2</source>
        <translation>zu diesem %1 fehlt das schließende %2</translation>
    </message>
    <message>
        <source>this literal has no closing %1 on its line</source>
        <translation>diesem Literal fehlt in seiner Zeile das schließende %1</translation>
    </message>
    <message>
        <source>a literal needs at least one character</source>
        <translation>ein Literal braucht mindestens ein Zeichen</translation>
    </message>
    <message>
        <source>%1 is not a valid escape</source>
        <translation>%1 ist keine gültige Escape-Sequenz</translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2</source>
        <translation>%1 ist zu groß; die Grenze ist %2</translation>
    </message>
    <message>
        <source>unknown directive %1</source>
        <translation>unbekannte Direktive %1</translation>
    </message>
    <message>
        <source>%1 cannot stand here</source>
        <translation>%1 kann hier nicht stehen</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 ist zweimal angegeben</translation>
    </message>
    <message>
        <source>expected a name after %1</source>
        <translation>nach %1 wird ein Name erwartet</translation>
    </message>
    <message>
        <source>expected a name or a literal after %1</source>
        <translation>nach %1 wird ein Name oder ein Literal erwartet</translation>
    </message>
    <message>
        <source>expected a number after %1</source>
        <translation>nach %1 wird eine Zahl erwartet</translation>
    </message>
    <message>
        <source>expected %1 after %2</source>
        <translation>nach %2 wird %1 erwartet</translation>
    </message>
    <message>
        <source>expected a rule or a directive, not %1</source>
        <translation>erwartet wird eine Regel oder eine Direktive, nicht %1</translation>
    </message>
    <message>
        <source>unexpected %1 in the rule for %2</source>
        <translation>unerwartet in der Regel für %2: %1</translation>
    </message>
    <message>
        <source>%1 marks an alternative that is not empty</source>
        <translation>%1 kennzeichnet eine Alternative, die nicht leer ist</translation>
    </message>
    <message>
        <source>%1 is a token, so it cannot have a rule</source>
        <translation>%1 ist ein Token und kann daher keine Regel haben</translation>
    </message>
    <message>
        <source>%1 is the name of a rule, so it cannot be a token</source>
        <translation>%1 ist der Name einer Regel und kann daher kein Token sein</translation>
    </message>
    <message>
        <source>the start symbol %1 is a token; it must be a rule</source>
        <translation>das Startsymbol %1 ist ein Token; es muss eine Regel sein</translation>
    </message>
    <message>
        <source>the precedence of %1 is declared twice</source>
        <translation>die Präzedenz von %1 ist zweimal deklariert</translation>
    </message>
    <message>
        <source>first given here</source>
        <translation>zuerst hier angegeben</translation>
    </message>
    <message>
        <source>%1 is not a value for %2; write one of: %3</source>
        <translation>%1 ist kein Wert für %2; möglich sind: %3</translation>
    </message>
    <message>
        <source>an answers file begins with the line %1</source>
        <translation>eine Antwortdatei beginnt mit der Zeile %1</translation>
    </message>
    <message>
        <source>these answers are of version %1, and this Parsewright reads version %2</source>
        <translation>diese Antworten haben Version %1, und dieses Parsewright liest Version %2</translation>
    </message>
    <message>
        <source>unexpected %2; expected %1</source>
        <translation>unerwartet: %2; erwartet: %1</translation>
    </message>
    <message>
        <source>this line ends too soon after the word %1</source>
        <translation>diese Zeile endet zu früh nach dem Wort %1</translation>
    </message>
    <message>
        <source>expected a number of bytes, not %1</source>
        <translation>erwartet wird eine Anzahl von Bytes, nicht %1</translation>
    </message>
    <message>
        <source>a line can have only one of keep, unread and through</source>
        <translation>eine Zeile kann nur eines von keep, unread und through enthalten</translation>
    </message>
    <message>
        <source>a pattern in an answer cannot have ^, $ or trailing context; to mean one of those characters or a slash, put it in double quotes</source>
        <translation>ein Muster in einer Antwort kann weder ^ noch $ noch Folgekontext enthalten; ist eines dieser Zeichen oder ein Schrägstrich gemeint, setzen Sie es in doppelte Anführungszeichen</translation>
    </message>
    <message>
        <source>nothing can follow reject, as another rule takes the text</source>
        <translation>auf reject kann nichts folgen, da eine andere Regel den Text übernimmt</translation>
    </message>
    <message>
        <source>this action, or code that it calls, has changed since it was answered; the answer is not used until you confirm it</source>
        <translation>diese Aktion oder von ihr aufgerufener Code hat sich seit der Antwort geändert; die Antwort wird erst verwendet, wenn Sie sie bestätigen</translation>
    </message>
    <message>
        <source>if the answer still holds, change this to %1</source>
        <translation>wenn die Antwort noch gilt, ändern Sie dies in %1</translation>
    </message>
    <message>
        <source>the lexer has no rule %1, so this answer is not used</source>
        <translation>der Lexer hat keine Regel %1, daher wird diese Antwort nicht verwendet</translation>
    </message>
    <message>
        <source>this rule has the code that it answers for</source>
        <translation>diese Regel hat den Code, für den die Antwort gilt</translation>
    </message>
    <message>
        <source>the action of %1 has another answer, so this one is not used</source>
        <translation>die Aktion von %1 hat eine andere Antwort, daher wird diese nicht verwendet</translation>
    </message>
    <message>
        <source>the grammar has no token named %1; a run that needs this line will stop</source>
        <translation>die Grammatik hat kein Token namens %1; ein Lauf, der diese Zeile braucht, hält an</translation>
    </message>
    <message>
        <source>the lexer has no start condition %1; a run that needs this line will stop</source>
        <translation>der Lexer hat keine Startbedingung %1; ein Lauf, der diese Zeile braucht, hält an</translation>
    </message>
    <message>
        <source>the rule is not active in a start condition named %1</source>
        <translation>die Regel ist in keiner Startbedingung namens %1 aktiv</translation>
    </message>
    <message>
        <source>this line never applies: the rule matches no such text, or an earlier line takes all</source>
        <translation>diese Zeile greift nie: die Regel passt auf keinen solchen Text, oder eine frühere Zeile nimmt alles</translation>
    </message>
    <message>
        <source>%1 cannot be applied to every match of this rule; a run that needs this line will stop</source>
        <translation>%1 lässt sich nicht auf jeden Treffer dieser Regel anwenden; ein Lauf, der diese Zeile braucht, hält an</translation>
    </message>
    <message>
        <source>the answer for this action leaves out some of its matches in %1; a run that needs one of those will stop</source>
        <translation>die Antwort für diese Aktion lässt einige ihrer Treffer in %1 aus; ein Lauf, der einen davon braucht, hält an</translation>
    </message>
    <message>
        <source>the lexer has no rules; they follow a line that holds %%</source>
        <translation>der Lexer hat keine Regeln; sie folgen auf eine Zeile mit %%</translation>
    </message>
    <message>
        <source>expected a definition, a directive or %%, not %1</source>
        <translation>erwartet wird eine Definition, eine Direktive oder %%, nicht %1</translation>
    </message>
    <message>
        <source>the definition of %1 has no pattern</source>
        <translation>die Definition von %1 hat kein Muster</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 ist zweimal definiert</translation>
    </message>
    <message>
        <source>%1 is not defined</source>
        <translation>%1 ist nicht definiert</translation>
    </message>
    <message>
        <source>%1 is defined in terms of itself</source>
        <translation>%1 ist durch sich selbst definiert</translation>
    </message>
    <message>
        <source>the start condition %1 is not declared</source>
        <translation>die Startbedingung %1 ist nicht deklariert</translation>
    </message>
    <message>
        <source>trailing context can stand only once in a rule, and not inside parentheses or a definition</source>
        <translation>Folgekontext kann in einer Regel nur einmal stehen, und nicht in Klammern oder einer Definition</translation>
    </message>
    <message>
        <source>%1 holds ^ or $, so it can stand only at that end of a rule</source>
        <translation>%1 enthält ^ oder $ und kann daher nur am entsprechenden Ende einer Regel stehen</translation>
    </message>
    <message>
        <source>a pattern cannot hold a blank here; put it in quotes</source>
        <translation>ein Muster kann hier kein Leerzeichen enthalten; setzen Sie es in Anführungszeichen</translation>
    </message>
    <message>
        <source>expected a class in brackets after %1</source>
        <translation>nach %1 wird eine Klasse in eckigen Klammern erwartet</translation>
    </message>
    <message>
        <source>no rule follows to share its action with this one</source>
        <translation>es folgt keine Regel, die ihre Aktion mit dieser teilen könnte</translation>
    </message>
    <message>
        <source>the option %1 is not supported; patterns are read as Flex reads them by default</source>
        <translation>die Option %1 wird nicht unterstützt; Muster werden so gelesen, wie Flex sie standardmäßig liest</translation>
    </message>
    <message>
        <source>this pattern and its trailing context can both be of any length, and can meet in several places; a run that needs this rule will stop</source>
        <translation>dieses Muster und sein Folgekontext können beide beliebig lang sein und an mehreren Stellen aneinanderstoßen; ein Lauf, der diese Regel braucht, hält an</translation>
    </message>
    <message>
        <source>its trailing context is longer than the limit of %1 bytes</source>
        <translation>der Folgekontext überschreitet die Grenze von %1 Bytes</translation>
    </message>
    <message>
        <source>the meaning of this action cannot be read, because it uses %2; a run that needs it will stop, unless %1 says what it does</source>
        <translation>die Bedeutung dieser Aktion lässt sich nicht ermitteln, weil sie %2 verwendet; ein Lauf, der sie braucht, hält an, sofern nicht %1 angibt, was sie tut</translation>
    </message>
    <message>
        <source>this action does different things depending on its code; a run that needs it will stop, unless %1 says what it does</source>
        <translation>diese Aktion tut je nach ihrem Code Verschiedenes; ein Lauf, der sie braucht, hält an, sofern nicht %1 angibt, was sie tut</translation>
    </message>
    <message>
        <source>this action returns %2, which is not known as a token of the grammar; a run that needs it will stop, unless %1 says what it does</source>
        <translation>diese Aktion gibt %2 zurück, was nicht als Token der Grammatik bekannt ist; ein Lauf, der sie braucht, hält an, sofern nicht %1 angibt, was sie tut</translation>
    </message>
    <message>
        <source>this pattern is too intricate to tell its matches apart by yytext[0]; a run that needs this rule will stop</source>
        <translation>dieses Muster ist zu verwickelt, um seine Treffer anhand von yytext[0] zu unterscheiden; ein Lauf, der diese Regel braucht, hält an</translation>
    </message>
    <message>
        <source>a Hermes grammar has the form grammar { lexer { ... } parser { ... } }</source>
        <translation>eine Hermes-Grammatik hat die Form grammar { lexer { ... } parser { ... } }</translation>
    </message>
    <message>
        <source>this looks like %1, but the file&apos;s ending is that of a Hermes grammar, which begins with grammar {</source>
        <translation>dies sieht aus wie %1, aber die Dateiendung ist die einer Hermes-Grammatik, die mit grammar { beginnt</translation>
    </message>
    <message>
        <source>expected lexer { or parser {, not %1</source>
        <translation>erwartet wird lexer { oder parser {, nicht %1</translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the grammar</source>
        <translation>unerwartet nach dem Ende der Grammatik: %1</translation>
    </message>
    <message>
        <source>%1 belongs to Hermes&apos;s new dialect, and this file is in the old one</source>
        <translation>%1 gehört zum neuen Dialekt von Hermes, und diese Datei ist im alten geschrieben</translation>
    </message>
    <message>
        <source>%1 belongs to Hermes&apos;s old dialect, and this file is in the new one</source>
        <translation>%1 gehört zum alten Dialekt von Hermes, und diese Datei ist im neuen geschrieben</translation>
    </message>
    <message>
        <source>this shows the dialect</source>
        <translation>hieran zeigt sich der Dialekt</translation>
    </message>
    <message>
        <source>expected a lexer rule such as r&apos;[a-z]+&apos; -&gt; :word, not %1</source>
        <translation>erwartet wird eine Lexer-Regel wie r&apos;[a-z]+&apos; -&gt; :word, nicht %1</translation>
    </message>
    <message>
        <source>a pattern in single quotes begins with r, as in %1</source>
        <translation>ein Muster in einfachen Anführungszeichen beginnt mit r, wie in %1</translation>
    </message>
    <message>
        <source>this enum has no pattern for python, which is the one that is run</source>
        <translation>dieses enum hat kein Muster für python, und nur dieses wird ausgeführt</translation>
    </message>
    <message>
        <source>%1 is not a pattern option that can be run; DOTALL, IGNORECASE, MULTILINE, VERBOSE and ASCII are</source>
        <translation>%1 ist keine ausführbare Musteroption; möglich sind DOTALL, IGNORECASE, MULTILINE, VERBOSE und ASCII</translation>
    </message>
    <message>
        <source>there is no partial named %1</source>
        <translation>es gibt kein Teilmuster (partial) namens %1</translation>
    </message>
    <message>
        <source>the partial %1 contains itself</source>
        <translation>das Teilmuster (partial) %1 enthält sich selbst</translation>
    </message>
    <message>
        <source>partials add more than %1 bytes to the lexer&apos;s patterns</source>
        <translation>Teilmuster (partials) verlängern die Muster des Lexers um mehr als %1 Bytes</translation>
    </message>
    <message>
        <source>there is no group %1; the pattern has %2</source>
        <translation>es gibt keine Gruppe %1; das Muster hat %2</translation>
    </message>
    <message>
        <source>%1 is host code, which is never run; the rule gives the token %2 as it is</source>
        <translation>%1 ist Host-Code, der nie ausgeführt wird; die Regel liefert das Token %2 unverändert</translation>
    </message>
    <message>
        <source>%1 is host code, which is never run; it gives no token here</source>
        <translation>%1 ist Host-Code, der nie ausgeführt wird; er liefert hier kein Token</translation>
    </message>
    <message>
        <source>%1 can change the tokens, but host code is never run</source>
        <translation>%1 kann die Token ändern, aber Host-Code wird nie ausgeführt</translation>
    </message>
    <message>
        <source>this pattern is already in its mode; its outputs replace those given there</source>
        <translation>dieses Muster steht schon in seinem Modus; seine Ausgaben ersetzen die dort angegebenen</translation>
    </message>
    <message>
        <source>expected a rule such as $list = :item $list, not %1</source>
        <translation>erwartet wird eine Regel wie $list = :item $list, nicht %1</translation>
    </message>
    <message>
        <source>write :%1 for a terminal, or $%1 for a nonterminal</source>
        <translation>schreiben Sie :%1 für ein Terminal oder $%1 für ein Nichtterminal</translation>
    </message>
    <message>
        <source>%1 is a name that is kept for macros</source>
        <translation>der Name %1 ist für Makros reserviert</translation>
    </message>
    <message>
        <source>a blank alternative is never taken; write :_empty for one that matches nothing</source>
        <translation>eine Alternative ohne Inhalt wird nie gewählt; schreiben Sie :_empty für eine, die auf die leere Eingabe passt</translation>
    </message>
    <message>
        <source>%1 has no alternative that can be taken</source>
        <translation>%1 hat keine Alternative, die gewählt werden kann</translation>
    </message>
    <message>
        <source>%1 can stand only inside parser&lt;expression&gt; { }</source>
        <translation>%1 kann nur in parser&lt;expression&gt; { } stehen</translation>
    </message>
    <message>
        <source>every rule of this expression parser must be for $%1</source>
        <translation>jede Regel dieses Ausdrucksparsers muss eine Regel für $%1 sein</translation>
    </message>
    <message>
        <source>$%1 has an expression parser, so all its rules must be inside that</source>
        <translation>$%1 hat einen Ausdrucksparser, daher müssen alle zugehörigen Regeln darin stehen</translation>
    </message>
    <message>
        <source>expected a marker such as (*:left), (-:right) or (*:unary) after %1</source>
        <translation>nach %1 wird eine Markierung wie (*:left), (-:right) oder (*:unary) erwartet</translation>
    </message>
    <message>
        <source>expected the terminal of an operator after &lt;=&gt;</source>
        <translation>nach &lt;=&gt; wird das Terminal eines Operators erwartet</translation>
    </message>
    <message>
        <source>before &lt;=&gt; there must be $%1 alone, or an operand that does not begin with it</source>
        <translation>vor &lt;=&gt; muss $%1 allein stehen oder ein Operand, der nicht damit beginnt</translation>
    </message>
    <message>
        <source>this rule is never taken: it begins with $%1 and is not infix, so it needs &lt;=&gt; after that</source>
        <translation>diese Regel wird nie gewählt: sie beginnt mit $%1 und ist nicht infix, braucht danach also &lt;=&gt;</translation>
    </message>
    <message>
        <source>the operator :%1 is never taken, because it has no binding power; put (*:left) or (*:right) before its rule</source>
        <translation>der Operator :%1 wird nie gewählt, weil er keine Bindungsstärke hat; setzen Sie (*:left) oder (*:right) vor seine Regel</translation>
    </message>
    <message>
        <source>expected $0 or Node(name=$0) after %1</source>
        <translation>nach %1 wird $0 oder Node(name=$0) erwartet</translation>
    </message>
    <message>
        <source>expected the number of an item, such as $0, after %1</source>
        <translation>nach %1 wird die Nummer eines Elements erwartet, etwa $0</translation>
    </message>
    <message>
        <source>%1 does not refer to an item; write %2</source>
        <translation>%1 verweist auf kein Element; schreiben Sie %2</translation>
    </message>
    <message>
        <source>there is no item $%1; the last of this alternative is $%2</source>
        <translation>es gibt kein Element $%1; das letzte dieser Alternative ist $%2</translation>
    </message>
    <message>
        <source>the attribute %1 is given twice; the later value counts</source>
        <translation>das Attribut %1 ist zweimal angegeben; der spätere Wert gilt</translation>
    </message>
    <message>
        <source>an operand of one terminal gives that token, so %1 is never built; move the terminal to a rule of its own</source>
        <translation>ein Operand aus einem einzigen Terminal liefert dieses Token, daher wird %1 nie gebaut; verschieben Sie das Terminal in eine eigene Regel</translation>
    </message>
    <message>
        <source>there is no macro named %1</source>
        <translation>es gibt kein Makro namens %1</translation>
    </message>
    <message>
        <source>the arguments do not fit %1</source>
        <translation>die Argumente passen nicht zu %1</translation>
    </message>
    <message>
        <source>expected a :terminal, a $nonterminal or a number after %1</source>
        <translation>nach %1 wird ein :Terminal, ein $Nichtterminal oder eine Zahl erwartet</translation>
    </message>
    <message>
        <source>a macro cannot hold another; give the inner one a rule of its own</source>
        <translation>ein Makro kann kein anderes enthalten; geben Sie dem inneren eine eigene Regel</translation>
    </message>
    <message>
        <source>expected a directive or %%, not %1; a .lig file is for lean-parser-generator, and begins with directives such as %token</source>
        <translation>erwartet wird eine Direktive oder %%, nicht %1; eine .lig-Datei ist für lean-parser-generator und beginnt mit Direktiven wie %token</translation>
    </message>
    <message>
        <source>%1 belongs to Yacc and Menhir; .lig has no such directive, and no precedence</source>
        <translation>%1 gehört zu Yacc und Menhir; .lig hat keine solche Direktive und keine Präzedenz</translation>
    </message>
    <message>
        <source>a .lig file needs %1</source>
        <translation>eine .lig-Datei braucht %1</translation>
    </message>
    <message>
        <source>a .lig file needs %% and at least one rule</source>
        <translation>eine .lig-Datei braucht %% und mindestens eine Regel</translation>
    </message>
    <message>
        <source>unknown option %1</source>
        <translation>unbekannte Option %1</translation>
    </message>
    <message>
        <source>%1 is not declared by %token</source>
        <translation>%1 ist nicht mit %token deklariert</translation>
    </message>
    <message>
        <source>%1 ends the input, so no rule can use it</source>
        <translation>%1 beendet die Eingabe und kann daher in keiner Regel stehen</translation>
    </message>
    <message>
        <source>this { has no closing }; every brace counts, also in strings and comments, where \u007b can stand for it</source>
        <translation>zu dieser { fehlt die schließende }; jede geschweifte Klammer zählt, auch in Zeichenketten und Kommentaren, wo \u007b dafür stehen kann</translation>
    </message>
    <message>
        <source>expected a rule that begins like name :: Type, not %1</source>
        <translation>erwartet wird eine Regel, die wie name :: Type beginnt, nicht %1</translation>
    </message>
    <message>
        <source>expected a Lean type after %1</source>
        <translation>nach %1 wird ein Lean-Typ erwartet</translation>
    </message>
    <message>
        <source>the type is the whole rest of its line; put the first alternative on the next line</source>
        <translation>der Typ ist der ganze Rest seiner Zeile; setzen Sie die erste Alternative in die nächste Zeile</translation>
    </message>
    <message>
        <source>%1 already has another type</source>
        <translation>%1 hat bereits einen anderen Typ</translation>
    </message>
    <message>
        <source>each alternative ends with a Lean term in braces</source>
        <translation>jede Alternative endet mit einem Lean-Term in geschweiften Klammern</translation>
    </message>
    <message>
        <source>.lig rules have no %1; use option(x), list(x), nonempty_list(x) or a rule of its own</source>
        <translation>in .lig-Regeln gibt es %1 nicht; verwenden Sie option(x), list(x), nonempty_list(x) oder eine eigene Regel</translation>
    </message>
    <message>
        <source>.lig rules have no quoted tokens; declare a name with %token</source>
        <translation>in .lig-Regeln gibt es keine Token in Anführungszeichen; deklarieren Sie einen Namen mit %token</translation>
    </message>
    <message>
        <source>unknown macro %1; the macros are %2</source>
        <translation>unbekanntes Makro %1; die Makros sind %2</translation>
    </message>
    <message>
        <source>write this macro as %1</source>
        <translation>schreiben Sie dieses Makro als %1</translation>
    </message>
    <message>
        <source>expected a lexer rule that begins with |, not %1</source>
        <translation>erwartet wird eine Lexer-Regel, die mit | beginnt, nicht %1</translation>
    </message>
    <message>
        <source>expected a pattern here</source>
        <translation>hier wird ein Muster erwartet</translation>
    </message>
    <message>
        <source>expected one character in single quotes</source>
        <translation>erwartet wird ein einzelnes Zeichen in einfachen Anführungszeichen</translation>
    </message>
    <message>
        <source>no let above defines %1</source>
        <translation>kein let weiter oben definiert %1</translation>
    </message>
    <message>
        <source>expected skip or a Lean term in braces after =&gt;</source>
        <translation>nach =&gt; wird skip oder ein Lean-Term in geschweiften Klammern erwartet</translation>
    </message>
    <message>
        <source>a lexer has either plain rules or modes, not both</source>
        <translation>ein Lexer hat entweder einfache Regeln oder Modi, nicht beides</translation>
    </message>
    <message>
        <source>there is no lexer mode named %1</source>
        <translation>es gibt keinen Lexer-Modus namens %1</translation>
    </message>
    <message>
        <source>cannot tell which token %1 gives, so a run stops where this rule wins; what can be read is a constructor, or a match on string literals here or in %lexerheader</source>
        <translation>es ist nicht erkennbar, welches Token %1 liefert, daher hält ein Lauf an, wo diese Regel gewinnt; lesbar ist ein Konstruktor oder ein match auf Zeichenkettenliterale hier oder in %lexerheader</translation>
    </message>
    <message>
        <source>%1 is taken to hold only the words that are matched above</source>
        <translation>es wird angenommen, dass %1 nur die oben abgeglichenen Wörter enthält</translation>
    </message>
    <message>
        <source>the grammar has no rules; write one such as: list : list &apos;x&apos; | &apos;x&apos; ;</source>
        <translation>die Grammatik hat keine Regeln; schreiben Sie eine wie: list : list &apos;x&apos; | &apos;x&apos; ;</translation>
    </message>
    <message>
        <source>the rule for %1 does not end with ;</source>
        <translation>die Regel für %1 endet nicht mit ;</translation>
    </message>
    <message>
        <source>expected a /pattern/ or a &apos;literal&apos; after %1</source>
        <translation>nach %1 wird ein /Muster/ oder ein &apos;Literal&apos; erwartet</translation>
    </message>
    <message>
        <source>expected a /pattern/ after %1</source>
        <translation>nach %1 wird ein /Muster/ erwartet</translation>
    </message>
    <message>
        <source>this pattern has no closing / on its line</source>
        <translation>diesem Muster fehlt in seiner Zeile der schließende /</translation>
    </message>
    <message>
        <source>a pattern cannot stand in a rule; name it with %token and use the name</source>
        <translation>ein Muster kann nicht in einer Regel stehen; benennen Sie es mit %token und verwenden Sie den Namen</translation>
    </message>
    <message>
        <source>the pattern %1 is defined twice</source>
        <translation>das Muster %1 ist zweimal definiert</translation>
    </message>
    <message>
        <source>%1 could be the token %2 or the token %3; write the name</source>
        <translation>%1 könnte das Token %2 oder das Token %3 sein; schreiben Sie den Namen</translation>
    </message>
    <message>
        <source>there is no mode named %1</source>
        <translation>es gibt keinen Modus namens %1</translation>
    </message>
    <message>
        <source>expected push(mode), switch(mode), pop or emit(token) after %1</source>
        <translation>nach %1 wird push(Modus), switch(Modus), pop oder emit(Token) erwartet</translation>
    </message>
    <message>
        <source>%1 has no precedence to give; list it in %left, %right, %nonassoc or %precedence</source>
        <translation>%1 hat keine Präzedenz zu vergeben; führen Sie das Symbol in %left, %right, %nonassoc oder %precedence auf</translation>
    </message>
    <message>
        <source>expected a name, a literal or a group after %1</source>
        <translation>nach %1 wird ein Name, ein Literal oder eine Gruppe erwartet</translation>
    </message>
    <message>
        <source>%1 takes an item and a separator, as in %1(item, &apos;,&apos;)</source>
        <translation>%1 nimmt ein Element und ein Trennzeichen, wie in %1(item, &apos;,&apos;)</translation>
    </message>
    <message>
        <source>expected a label, Node(...), [...], &quot;text&quot; or null after %1</source>
        <translation>nach %1 wird eine Marke, Node(...), [...], &quot;Text&quot; oder null erwartet</translation>
    </message>
    <message>
        <source>... can stand only among the children of a node or the members of a list</source>
        <translation>... kann nur unter den Kindern eines Knotens oder den Elementen einer Liste stehen</translation>
    </message>
    <message>
        <source>nothing in this alternative is labelled %1</source>
        <translation>nichts in dieser Alternative trägt die Marke %1</translation>
    </message>
    <message>
        <source>%1 is a symbol, not a label; label it, as in x=%1, and write x here</source>
        <translation>%1 ist ein Symbol, keine Marke; geben Sie ihm eine, wie in x=%1, und schreiben Sie hier x</translation>
    </message>
    <message>
        <source>nothing in this alternative is labelled %1; a node without children is written %1()</source>
        <translation>nichts in dieser Alternative trägt die Marke %1; ein Knoten ohne Kinder wird %1() geschrieben</translation>
    </message>
    <message>
        <source>the label %1 is used twice in this alternative</source>
        <translation>die Marke %1 wird in dieser Alternative zweimal verwendet</translation>
    </message>
    <message>
        <source>%1 cannot be a label, because it has a meaning after an arrow</source>
        <translation>%1 kann keine Marke sein, weil es nach einem Pfeil eine Bedeutung hat</translation>
    </message>
    <message>
        <source>the label %1 is inside a repeat, so it has no single value here; give the repeated group its own arrow and label</source>
        <translation>die Marke %1 steht in einer Wiederholung und hat hier daher keinen einzelnen Wert; geben Sie der wiederholten Gruppe einen eigenen Pfeil und eine eigene Marke</translation>
    </message>
    <message>
        <source>expected a &apos;text&apos; after %1</source>
        <translation>nach %1 wird ein &apos;Text&apos; erwartet</translation>
    </message>
    <message>
        <source>a name needs at least one character</source>
        <translation>ein Name braucht mindestens ein Zeichen</translation>
    </message>
    <message>
        <source>%1 works only with %2</source>
        <translation>%1 funktioniert nur mit %2</translation>
    </message>
    <message>
        <source>the lookahead is a number from 1 to %1</source>
        <translation>der Lookahead ist eine Zahl von 1 bis %1</translation>
    </message>
    <message>
        <source>%1 must be a rule here, and has none</source>
        <translation>%1 muss hier eine Regel sein, hat aber keine</translation>
    </message>
    <message>
        <source>%1 must be a token here</source>
        <translation>%1 muss hier ein Token sein</translation>
    </message>
    <message>
        <source>%1 is a start rule, so it cannot be hidden</source>
        <translation>%1 ist eine Startregel und kann daher nicht verborgen werden</translation>
    </message>
    <message>
        <source>one choice cannot have both | and |&gt;; put one kind in parentheses</source>
        <translation>eine Auswahl kann nicht sowohl | als auch |&gt; enthalten; setzen Sie eine Art in Klammern</translation>
    </message>
    <message>
        <source>code and error points have no value, so they cannot be repeated, and an error point takes no label</source>
        <translation>Code und Fehlerpunkte haben keinen Wert und lassen sich daher nicht wiederholen, und ein Fehlerpunkt trägt keine Marke</translation>
    </message>
    <message>
        <source>a labelled child can stand only directly among the children of a node or the members of a list</source>
        <translation>ein Kind mit Marke kann nur direkt unter den Kindern eines Knotens oder den Elementen einer Liste stehen</translation>
    </message>
    <message>
        <source>%1 is written as %2</source>
        <translation>%1 wird als %2 geschrieben</translation>
    </message>
    <message>
        <source>patterns on either side of - cannot have anchors, look-around, back-references or atomic groups</source>
        <translation>Muster auf beiden Seiten von - können keine Anker, Lookarounds, Rückverweise oder atomaren Gruppen enthalten</translation>
    </message>
    <message>
        <source>either the pattern or what it is followed by must have a fixed length</source>
        <translation>entweder das Muster oder das, was darauf folgt, muss eine feste Länge haben</translation>
    </message>
    <message>
        <source>a rule for &lt;&lt;EOF&gt;&gt; matches no text, so it takes no condition on the text</source>
        <translation>eine Regel für &lt;&lt;EOF&gt;&gt; passt auf keinen Text und nimmt daher keine Bedingung an den Text</translation>
    </message>
    <message>
        <source>the pattern has no group %1 to emit</source>
        <translation>das Muster hat keine Gruppe %1 zum Ausgeben</translation>
    </message>
    <message>
        <source>first_byte takes one class of bytes, such as /[a-z]/b</source>
        <translation>first_byte nimmt genau eine Klasse von Bytes, etwa /[a-z]/b</translation>
    </message>
    <message>
        <source>this ) closes nothing; write \) to match the character</source>
        <translation>diese ) schließt nichts; schreiben Sie \) für das Zeichen selbst</translation>
    </message>
    <message>
        <source>%1 has nothing to repeat; write \%1 to match the character</source>
        <translation>%1 hat nichts zu wiederholen; schreiben Sie \%1 für das Zeichen selbst</translation>
    </message>
    <message>
        <source>a repeat cannot follow a repeat; put the first in parentheses</source>
        <translation>eine Wiederholung kann nicht auf eine Wiederholung folgen; setzen Sie die erste in Klammern</translation>
    </message>
    <message>
        <source>the range %1 runs backwards</source>
        <translation>der Bereich %1 läuft rückwärts</translation>
    </message>
    <message>
        <source>a range needs one character at each end; write \- to match a hyphen</source>
        <translation>ein Bereich braucht an jedem Ende genau ein Zeichen; schreiben Sie \- für einen Bindestrich</translation>
    </message>
    <message>
        <source>unknown character class %1</source>
        <translation>unbekannte Zeichenklasse %1</translation>
    </message>
    <message>
        <source>unknown flag %1; the flags are %2</source>
        <translation>unbekanntes Flag %1; die Flags sind %2</translation>
    </message>
    <message>
        <source>%1 is not a byte; under the flag b, write bytes as \x00 to \xFF</source>
        <translation>%1 ist kein Byte; schreiben Sie Bytes unter dem Flag b als \x00 bis \xFF</translation>
    </message>
    <message>
        <source>no pattern named %1 is defined above; write \{ to match a brace</source>
        <translation>weiter oben ist kein Muster namens %1 definiert; schreiben Sie \{ für eine geschweifte Klammer</translation>
    </message>
    <message>
        <source>%1 refers to no group of this pattern</source>
        <translation>%1 verweist auf keine Gruppe dieses Musters</translation>
    </message>
    <message>
        <source>an earlier group of this pattern has the name in %1</source>
        <translation>eine frühere Gruppe dieses Musters hat schon den Namen in %1</translation>
    </message>
    <message>
        <source>each choice in the look-behind %1 must have a fixed length</source>
        <translation>jede Variante im Lookbehind %1 muss eine feste Länge haben</translation>
    </message>
    <message>
        <source>%1 is not supported in a token&apos;s pattern</source>
        <translation>%1 wird im Muster eines Tokens nicht unterstützt</translation>
    </message>
    <message>
        <source>there is no syntax rule; write one such as: Sum ::= &apos;n&apos; (&apos;+&apos; &apos;n&apos;)*</source>
        <translation>es gibt keine Syntaxregel; schreiben Sie eine wie: Sum ::= &apos;n&apos; (&apos;+&apos; &apos;n&apos;)*</translation>
    </message>
    <message>
        <source>this looks like %1, but an .ebnf file is read as REx, where a rule is written Name ::= body</source>
        <translation>dies sieht aus wie %1, aber eine .ebnf-Datei wird als REx gelesen, wo eine Regel Name ::= Rumpf geschrieben wird</translation>
    </message>
    <message>
        <source>this looks like BNF, but an .ebnf file is read as REx; give the file the ending .bnf</source>
        <translation>dies sieht aus wie BNF, aber eine .ebnf-Datei wird als REx gelesen; geben Sie der Datei die Endung .bnf</translation>
    </message>
    <message>
        <source>this looks like W3C EBNF, but an .ebnf file is read as REx, where rules that use %1 go after a line &lt;?TOKENS?&gt;</source>
        <translation>dies sieht aus wie W3C-EBNF, aber eine .ebnf-Datei wird als REx gelesen, wo Regeln mit %1 nach einer Zeile &lt;?TOKENS?&gt; stehen</translation>
    </message>
    <message>
        <source>this looks like W3C EBNF, but an .ebnf file is read as REx, where rules have no numbers such as %1</source>
        <translation>dies sieht aus wie W3C-EBNF, aber eine .ebnf-Datei wird als REx gelesen, wo Regeln keine Nummern wie %1 haben</translation>
    </message>
    <message>
        <source>expected a rule, written Name ::= body, not %1</source>
        <translation>erwartet wird eine Regel der Form Name ::= Rumpf, nicht %1</translation>
    </message>
    <message>
        <source>%1 can only stand after &lt;?TOKENS?&gt;</source>
        <translation>%1 kann nur nach &lt;?TOKENS?&gt; stehen</translation>
    </message>
    <message>
        <source>%1 cannot stand in a lexical rule</source>
        <translation>%1 kann nicht in einer lexikalischen Regel stehen</translation>
    </message>
    <message>
        <source>| and / cannot share one level; put one of the choices in parentheses</source>
        <translation>| und / können nicht auf derselben Ebene stehen; setzen Sie eine der Auswahlen in Klammern</translation>
    </message>
    <message>
        <source>an exclusion has one item on each side and stands alone; write (A - B) or A - (B | C)</source>
        <translation>ein Ausschluss hat auf jeder Seite ein Element und steht allein; schreiben Sie (A - B) oder A - (B | C)</translation>
    </message>
    <message>
        <source>&amp; can only stand once in an alternative, and outside all parentheses</source>
        <translation>&amp; kann in einer Alternative nur einmal stehen, und nur außerhalb aller Klammern</translation>
    </message>
    <message>
        <source>only a token can look ahead with &amp;, and no syntax rule uses %1</source>
        <translation>nur ein Token kann mit &amp; vorausschauen, und keine Syntaxregel verwendet %1</translation>
    </message>
    <message>
        <source>%1 and what must follow it both vary in length; one of them needs a fixed length</source>
        <translation>%1 und das, was darauf folgen muss, sind beide variabel lang; eines davon braucht eine feste Länge</translation>
    </message>
    <message>
        <source>the lexical rule %1 uses itself; only rules before &lt;?TOKENS?&gt; can recurse</source>
        <translation>die lexikalische Regel %1 verwendet sich selbst; nur Regeln vor &lt;?TOKENS?&gt; können rekursiv sein</translation>
    </message>
    <message>
        <source>there is no lexical rule named %1</source>
        <translation>es gibt keine lexikalische Regel namens %1</translation>
    </message>
    <message>
        <source>the lexical rule %1 is never used</source>
        <translation>die lexikalische Regel %1 wird nie verwendet</translation>
    </message>
    <message>
        <source>no syntax rule uses the token %1, so naming it here has no effect</source>
        <translation>keine Syntaxregel verwendet das Token %1, daher ist seine Nennung hier wirkungslos</translation>
    </message>
    <message>
        <source>%1 is defined twice; join the two with |</source>
        <translation>%1 ist zweimal definiert; verbinden Sie beide Definitionen mit |</translation>
    </message>
    <message>
        <source>%1 can only stand at the end of a rule</source>
        <translation>%1 kann nur am Ende einer Regel stehen</translation>
    </message>
    <message>
        <source>what is optional or repeated here can itself match nothing, which is ambiguous</source>
        <translation>was hier optional ist oder wiederholt wird, kann selbst leer sein, und das ist mehrdeutig</translation>
    </message>
    <message>
        <source>this whitespace rule can match nothing; it is repeated anyway, so make it match something</source>
        <translation>diese Leerraumregel kann auf den leeren Text passen; sie wird ohnehin wiederholt, lassen Sie sie also mindestens ein Zeichen verlangen</translation>
    </message>
    <message>
        <source>a tab cannot stand in a literal or a class; write #x9 in a lexical rule</source>
        <translation>ein Tabulator kann nicht in einem Literal oder einer Klasse stehen; schreiben Sie #x9 in einer lexikalischen Regel</translation>
    </message>
    <message>
        <source>a class needs at least one character; write #x5D for ]</source>
        <translation>eine Klasse braucht mindestens ein Zeichen; schreiben Sie #x5D für ]</translation>
    </message>
    <message>
        <source>a code point begins with #x; for # itself before a hexadecimal digit, write #x23</source>
        <translation>ein Codepunkt beginnt mit #x; schreiben Sie #x23 für # selbst vor einer Hexadezimalziffer</translation>
    </message>
    <message>
        <source>%1 is not read as one range; write both ends as characters, or both with #x</source>
        <translation>%1 wird nicht als ein Bereich gelesen; schreiben Sie beide Enden als Zeichen oder beide mit #x</translation>
    </message>
    <message>
        <source>the rule for . must be a choice of single characters</source>
        <translation>die Regel für . muss eine Auswahl einzelner Zeichen sein</translation>
    </message>
    <message>
        <source>== needs one character on each side, or two ranges of the same size</source>
        <translation>== braucht auf jeder Seite ein Zeichen oder zwei gleich große Bereiche</translation>
    </message>
    <message>
        <source>the grammar has no rules; write one such as: S -&gt; a S b | ε</source>
        <translation>die Grammatik hat keine Regeln; schreiben Sie eine wie: S -&gt; a S b | ε</translation>
    </message>
    <message>
        <source>expected an arrow (-&gt;, → or ::=) after %1</source>
        <translation>nach %1 wird ein Pfeil (-&gt;, → oder ::=) erwartet</translation>
    </message>
    <message>
        <source>only one symbol may stand before the arrow, as the grammar must be context-free</source>
        <translation>vor dem Pfeil darf nur ein Symbol stehen, da die Grammatik kontextfrei sein muss</translation>
    </message>
    <message>
        <source>this line continues a rule, but no rule comes before it</source>
        <translation>diese Zeile setzt eine Regel fort, aber davor steht keine</translation>
    </message>
    <message>
        <source>this arrow is read as a terminal; put each rule on a line of its own, or put the arrow in quotes</source>
        <translation>dieser Pfeil wird als Terminal gelesen; schreiben Sie jede Regel in eine eigene Zeile oder setzen Sie den Pfeil in Anführungszeichen</translation>
    </message>
    <message>
        <source>symbols without blanks between them are split: %1; put a terminal in quotes to keep it whole</source>
        <translation>Symbole ohne Leerzeichen dazwischen werden getrennt: %1; setzen Sie ein Terminal in Anführungszeichen, damit es ganz bleibt</translation>
    </message>
    <message>
        <source>%1 is read as one terminal; if the rule %2 is meant to be part of it, put blanks between the symbols</source>
        <translation>%1 wird als ein einziges Terminal gelesen; soll die Regel %2 ein Teil davon sein, setzen Sie Leerzeichen zwischen die Symbole</translation>
    </message>
    <message>
        <source>%1 is read as one terminal; if it is several symbols, put blanks between them</source>
        <translation>%1 wird als ein einziges Terminal gelesen; sind es mehrere Symbole, setzen Sie Leerzeichen dazwischen</translation>
    </message>
    <message>
        <source>%1 is a typographic quotation mark, as a PDF or a word processor gives; this is read as %2</source>
        <translation>%1 ist ein typografisches Anführungszeichen, wie aus einem PDF oder einer Textverarbeitung; dies wird als %2 gelesen</translation>
    </message>
    <message>
        <source>%1 is read as the end of the input, so inputs leave it out; put it in quotes if it is a terminal</source>
        <translation>%1 wird als Ende der Eingabe gelesen und entfällt daher in Eingaben; setzen Sie es in Anführungszeichen, wenn es ein Terminal ist</translation>
    </message>
    <message>
        <source>the rest of this line is read as a comment; put # in quotes if it is a terminal</source>
        <translation>der Rest dieser Zeile wird als Kommentar gelesen; setzen Sie # in Anführungszeichen, wenn es ein Terminal ist</translation>
    </message>
    <message>
        <source>this file holds no TMeta grammar: it has neither TLexer.withRules([...]) nor Field grammar:TMap {...}</source>
        <translation>diese Datei enthält keine TMeta-Grammatik: sie hat weder TLexer.withRules([...]) noch Field grammar:TMap {...}</translation>
    </message>
    <message>
        <source>only the first %1 of a file is read</source>
        <translation>nur das erste Vorkommen von %1 in einer Datei wird gelesen</translation>
    </message>
    <message>
        <source>unknown setting %1; the settings are %2</source>
        <translation>unbekannte Einstellung %1; die Einstellungen sind %2</translation>
    </message>
    <message>
        <source>expected a call of R, S, TLexRule.Create or TLexRule.CreateSimple, not %1</source>
        <translation>erwartet wird ein Aufruf von R, S, TLexRule.Create oder TLexRule.CreateSimple, nicht %1</translation>
    </message>
    <message>
        <source>expected a string, or a string constant of this file, not %1</source>
        <translation>erwartet wird eine Zeichenkette oder eine Zeichenkettenkonstante dieser Datei, nicht %1</translation>
    </message>
    <message>
        <source>the escapes are ~q, ~n, ~r, ~t and ~0; write ~~ for a tilde</source>
        <translation>die Escape-Sequenzen sind ~q, ~n, ~r, ~t und ~0; schreiben Sie ~~ für eine Tilde</translation>
    </message>
    <message>
        <source>the strings of this file add up to more than the limit of %1 MiB</source>
        <translation>die Zeichenketten dieser Datei überschreiten zusammen die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>%1 has too many arguments</source>
        <translation>%1 hat zu viele Argumente</translation>
    </message>
    <message>
        <source>the action %1 is host code, which is never run; the actions are Store, Discard, Mode, Error and Incl</source>
        <translation>die Aktion %1 ist Host-Code, der nie ausgeführt wird; die Aktionen sind Store, Discard, Mode, Error und Incl</translation>
    </message>
    <message>
        <source>an Incl rule needs the characters that enclose the path as its third argument</source>
        <translation>eine Incl-Regel braucht als drittes Argument die Zeichen, die den Pfad umschließen</translation>
    </message>
    <message>
        <source>TMeta itself ties only the first branch of this | to the start of the token; put the choice in parentheses</source>
        <translation>TMeta selbst bindet nur den ersten Zweig dieses | an den Anfang des Tokens; setzen Sie die Auswahl in Klammern</translation>
    </message>
    <message>
        <source>no rule belongs to a mode, so switching to one changes nothing</source>
        <translation>keine Regel gehört zu einem Modus, daher ändert ein Moduswechsel nichts</translation>
    </message>
    <message>
        <source>expected a rule such as Name = &quot;body : filter&quot;, not %1</source>
        <translation>erwartet wird eine Regel wie Name = &quot;Rumpf : Filter&quot;, nicht %1</translation>
    </message>
    <message>
        <source>expected a rule name, a %token or a group here</source>
        <translation>hier wird ein Regelname, ein %token oder eine Gruppe erwartet</translation>
    </message>
    <message>
        <source>a filter cannot follow alternatives; put them in parentheses</source>
        <translation>ein Filter kann nicht auf Alternativen folgen; setzen Sie diese in Klammern</translation>
    </message>
    <message>
        <source>a filter needs one item for each element; items: %1, elements: %2</source>
        <translation>ein Filter braucht einen Eintrag je Element; Einträge: %1, Elemente: %2</translation>
    </message>
    <message>
        <source>this filter has more items than its rule has elements; the rest are ignored</source>
        <translation>dieser Filter hat mehr Einträge als seine Regel Elemente; die übrigen werden ignoriert</translation>
    </message>
    <message>
        <source>&lt; joins its element to one that is kept before it, and there is none</source>
        <translation>&lt; verbindet sein Element mit einem davor behaltenen, aber es gibt keines</translation>
    </message>
    <message>
        <source>the grammar has no rules; they follow a line that holds %%</source>
        <translation>die Grammatik hat keine Regeln; sie folgen auf eine Zeile mit %%</translation>
    </message>
    <message>
        <source>rules must follow a line that holds %%</source>
        <translation>Regeln müssen auf eine Zeile mit %% folgen</translation>
    </message>
    <message>
        <source>expected code in braces after %1</source>
        <translation>nach %1 wird Code in geschweiften Klammern erwartet</translation>
    </message>
    <message>
        <source>expected a string after %1</source>
        <translation>nach %1 wird eine Zeichenkette erwartet</translation>
    </message>
    <message>
        <source>%1 is not a single byte; write a longer token in double quotes</source>
        <translation>%1 ist kein einzelnes Byte; schreiben Sie ein längeres Token in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a token cannot be the null character, which stands for the end of the input</source>
        <translation>ein Token kann nicht das Nullzeichen sein, das für das Ende der Eingabe steht</translation>
    </message>
    <message>
        <source>a comma here is read as a blank</source>
        <translation>ein Komma wird hier als Leerzeichen gelesen</translation>
    </message>
    <message>
        <source>the number %1 already belongs to %2</source>
        <translation>die Nummer %1 gehört bereits zu %2</translation>
    </message>
    <message>
        <source>%1 already stands for %2, and goes on doing so</source>
        <translation>%1 steht bereits für %2, und dabei bleibt es</translation>
    </message>
    <message>
        <source>%1 already has the alias %2, so %3 is a token of its own</source>
        <translation>%1 hat bereits den Alias %2, daher ist %3 ein eigenes Token</translation>
    </message>
    <message>
        <source>%1 is not declared as a token, so it gives no precedence</source>
        <translation>%1 ist nicht als Token deklariert und verleiht daher keine Präzedenz</translation>
    </message>
    <message>
        <source>%expect-rr has no effect without %glr-parser</source>
        <translation>%expect-rr ist ohne %glr-parser wirkungslos</translation>
    </message>
    <message>
        <source>only the first start symbol, %1, is used</source>
        <translation>nur das erste Startsymbol, %1, wird verwendet</translation>
    </message>
    <message>
        <source>expected a test, which begins with ===, or one of the settings %1</source>
        <translation>erwartet wird ein Test, der mit === beginnt, oder eine der Einstellungen %1</translation>
    </message>
    <message>
        <source>%1 is already set</source>
        <translation>%1 ist bereits festgelegt</translation>
    </message>
    <message>
        <source>%1 takes one of %2</source>
        <translation>%1 nimmt einen der Werte %2</translation>
    </message>
    <message>
        <source>something must follow %1</source>
        <translation>auf %1 muss etwas folgen</translation>
    </message>
    <message>
        <source>nothing may follow %1 on its line</source>
        <translation>auf %1 darf in derselben Zeile nichts folgen</translation>
    </message>
    <message>
        <source>this stands among the expected output; a test begins with ===, and an expectation with ---, at the start of a line</source>
        <translation>dies steht in der erwarteten Ausgabe; ein Test beginnt mit === und eine Erwartung mit ---, jeweils am Zeilenanfang</translation>
    </message>
    <message>
        <source>an expected error begins with its LINE:COLUMN</source>
        <translation>ein erwarteter Fehler beginnt mit ZEILE:SPALTE</translation>
    </message>
    <message>
        <source>a line of input or of text begins with | or stands in double quotes</source>
        <translation>eine Eingabe- oder Textzeile beginnt mit | oder steht in doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a quoted line ends with its closing quote, and its escapes are \\ \&quot; \n \r \t \xHH and \uHHHH</source>
        <translation>eine Zeile in Anführungszeichen endet mit dem schließenden, und ihre Escape-Sequenzen sind \\ \&quot; \n \r \t \xHH und \uHHHH</translation>
    </message>
    <message>
        <source>after --- comes one of %1</source>
        <translation>nach --- folgt eines von %1</translation>
    </message>
    <message>
        <source>this test has no input; a line with only | is the empty input</source>
        <translation>dieser Test hat keine Eingabe; eine Zeile nur mit | ist die leere Eingabe</translation>
    </message>
    <message>
        <source>&quot;accepted&quot; has no output; another test begins with ===</source>
        <translation>&quot;accepted&quot; hat keine Ausgabe; ein weiterer Test beginnt mit ===</translation>
    </message>
    <message>
        <source>backtrack goes with the algorithm ll</source>
        <translation>backtrack gehört zum Algorithmus ll</translation>
    </message>
    <message>
        <source>the file names no grammar; begin it with a line such as &quot;grammar: calc.pwg&quot;</source>
        <translation>die Datei nennt keine Grammatik; beginnen Sie sie mit einer Zeile wie &quot;grammar: calc.pwg&quot;</translation>
    </message>
    <message>
        <source>a grammar&apos;s name ends in one of %1</source>
        <translation>der Name einer Grammatik hat eine der Endungen %1</translation>
    </message>
    <message>
        <source>there is no regular file %1</source>
        <translation>es gibt keine reguläre Datei %1</translation>
    </message>
    <message>
        <source>this needs rules; name them before the first test, as in &quot;rules: calc.fold&quot;</source>
        <translation>dies braucht Regeln; nennen Sie sie vor dem ersten Test, wie in &quot;rules: calc.fold&quot;</translation>
    </message>
    <message>
        <source>the rules have no pass %1</source>
        <translation>die Regeln haben keinen Durchlauf %1</translation>
    </message>
    <message>
        <source>the result is longer than the %1 MiB that a test can expect</source>
        <translation>das Ergebnis ist länger als die %1 MiB, die ein Test erwarten kann</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: what is expected (-) differs from the output (+)</source>
        <translation>Test &quot;%1&quot;: das Erwartete (-) weicht von der Ausgabe (+) ab</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: there is an error, and none is expected</source>
        <translation>Test &quot;%1&quot;: es gibt einen Fehler, aber keiner wird erwartet</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: an error is expected, and there is none</source>
        <translation>Test &quot;%1&quot;: ein Fehler wird erwartet, aber es gibt keinen</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: there is no output to compare</source>
        <translation>Test &quot;%1&quot;: es gibt keine Ausgabe zum Vergleichen</translation>
    </message>
    <message>
        <source>no test fires this rule of the pass %1</source>
        <translation>kein Test lässt diese Regel des Durchlaufs %1 feuern</translation>
    </message>
    <message>
        <source>no test reaches this production of %1</source>
        <translation>kein Test erreicht diese Produktion von %1</translation>
    </message>
    <message>
        <source>expected %1 in the token list</source>
        <translation>in der Tokenliste wird %1 erwartet</translation>
    </message>
    <message>
        <source>expected %1 or %2 in the token list</source>
        <translation>in der Tokenliste wird %1 oder %2 erwartet</translation>
    </message>
    <message>
        <source>expected a string in double quotes in the token list</source>
        <translation>in der Tokenliste wird eine Zeichenkette in doppelten Anführungszeichen erwartet</translation>
    </message>
    <message>
        <source>expected a whole number from 0 to 2147483647 in the token list</source>
        <translation>in der Tokenliste wird eine ganze Zahl von 0 bis 2147483647 erwartet</translation>
    </message>
    <message>
        <source>this token has no &quot;terminal&quot;</source>
        <translation>dieses Token hat kein &quot;terminal&quot;</translation>
    </message>
    <message>
        <source>this string has no closing &quot; on its line</source>
        <translation>dieser Zeichenkette fehlt in ihrer Zeile das schließende &quot;</translation>
    </message>
    <message>
        <source>this is not one of JSON&apos;s escapes</source>
        <translation>dies ist keine Escape-Sequenz von JSON</translation>
    </message>
    <message>
        <source>a &quot;source_string&quot; holds the text of its token in Base64, and this is not Base64</source>
        <translation>ein &quot;source_string&quot; enthält den Text seines Tokens in Base64, und dies ist kein Base64</translation>
    </message>
    <message>
        <source>unexpected text after the end of the token list</source>
        <translation>unerwarteter Text nach dem Ende der Tokenliste</translation>
    </message>
    <message>
        <source>the grammar has no token named %1</source>
        <translation>die Grammatik hat kein Token namens %1</translation>
    </message>
    <message>
        <source>the text of this token has no closing ) on its line</source>
        <translation>dem Text dieses Tokens fehlt in seiner Zeile die schließende )</translation>
    </message>
    <message>
        <source>expected a line, or a line and a column, as in @3:7</source>
        <translation>erwartet wird eine Zeile oder Zeile und Spalte, wie in @3:7</translation>
    </message>
    <message>
        <source>the grammar has no token named %1; the log may come from another grammar, or another version of this one</source>
        <translation>die Grammatik hat kein Token namens %1; das Log stammt vielleicht von einer anderen Grammatik oder einer anderen Version dieser</translation>
    </message>
    <message>
        <source>here the lexer failed, or gave a token that the grammar does not have</source>
        <translation>hier ist der Lexer gescheitert oder hat ein Token geliefert, das die Grammatik nicht hat</translation>
    </message>
    <message>
        <source>this is token %1 of %2</source>
        <translation>dies ist Token %1 von %2</translation>
    </message>
    <message>
        <source>this is token %1 of %2, which the lexer read at %3</source>
        <translation>dies ist Token %1 von %2, vom Lexer bei %3 gelesen</translation>
    </message>
    <message>
        <source>the log stops before the end of the input: it was cut off, or its parser stopped here</source>
        <translation>das Log endet vor dem Ende der Eingabe: es wurde abgeschnitten, oder sein Parser hielt hier an</translation>
    </message>
    <message>
        <source>the log does not begin with the line &quot;Starting parse&quot;, so tokens may be missing before this one</source>
        <translation>das Log beginnt nicht mit der Zeile &quot;Starting parse&quot;, daher können vor diesem Token welche fehlen</translation>
    </message>
    <message>
        <source>after this token an action raised an error, on line %1 of the log; actions are not run here, so the steps differ from there on</source>
        <translation>nach diesem Token hat eine Aktion einen Fehler ausgelöst, in Zeile %1 des Logs; Aktionen werden hier nicht ausgeführt, daher weichen die Schritte ab dort ab</translation>
    </message>
    <message>
        <source>the log holds %1 parses, and only the first is followed; to follow the next, delete all before line %2</source>
        <translation>das Log enthält %1 Analysen, und nur die erste wird verfolgt; löschen Sie für die nächste alles vor Zeile %2</translation>
    </message>
    <message>
        <source>only textbook, .pwg and Yacc grammars can be rewritten in place; convert this one to .pwg first</source>
        <translation>nur Lehrbuch-, .pwg- und Yacc-Grammatiken lassen sich direkt umschreiben; wandeln Sie diese zuerst in .pwg um</translation>
    </message>
    <message>
        <source>what %1 matches depends on the order of its alternatives, so rewriting it could change the language</source>
        <translation>worauf %1 passt, hängt von der Reihenfolge der Alternativen ab, daher könnte das Umschreiben die Sprache ändern</translation>
    </message>
    <message>
        <source>where whitespace may stand depends on how %1 is written, so rewriting it could change the language</source>
        <translation>wo Leerraum stehen darf, hängt davon ab, wie %1 geschrieben ist, daher könnte das Umschreiben die Sprache ändern</translation>
    </message>
    <message>
        <source>the new rules would have more than the limit of %1 symbols</source>
        <translation>die neuen Regeln würden die Grenze von %1 Symbolen überschreiten</translation>
    </message>
    <message>
        <source>the new rules cannot be put into this file so that it reads back as intended</source>
        <translation>die neuen Regeln lassen sich nicht so in diese Datei einfügen, dass sie wie beabsichtigt gelesen wird</translation>
    </message>
    <message>
        <source>an action of %1 is lost: %2</source>
        <translation>eine Aktion von %1 geht verloren: %2</translation>
    </message>
    <message>
        <source>an arrow of %1 is lost: -&gt; %2</source>
        <translation>ein Pfeil von %1 geht verloren: -&gt; %2</translation>
    </message>
    <message>
        <source>the new rules have more conflicts, so their parser may reject inputs or give other trees</source>
        <translation>die neuen Regeln haben mehr Konflikte, daher kann ihr Parser Eingaben ablehnen oder andere Bäume liefern</translation>
    </message>
    <message>
        <source>precedence may no longer group the operators of %1 as it did; turn it into layered rules first</source>
        <translation>die Präzedenz gruppiert die Operatoren von %1 vielleicht nicht mehr wie bisher; wandeln Sie sie zuerst in gestufte Regeln um</translation>
    </message>
    <message>
        <source>the precedence declarations stay, because they settle other conflicts too</source>
        <translation>die Präzedenzdeklarationen bleiben, weil sie auch andere Konflikte auflösen</translation>
    </message>
    <message>
        <source>end of input</source>
        <translation>Ende der Eingabe</translation>
    </message>
    <message>
        <source>%1 on %2: predict %3, or %4</source>
        <translation>%1 bei %2: %3 oder %4 vorhersagen</translation>
    </message>
    <message>
        <source>both can begin with %1</source>
        <translation>beide können mit %1 beginnen</translation>
    </message>
    <message>
        <source>%3 can derive ε, and %1 is in FOLLOW(%2)</source>
        <translation>%3 kann ε ableiten, und %1 liegt in FOLLOW(%2)</translation>
    </message>
    <message>
        <source>this code runs before the rules, and may give a token or change the start condition; the preview runs no code, so its tokens may differ from Flex&apos;s</source>
        <translation>dieser Code läuft vor den Regeln und kann ein Token liefern oder die Startbedingung ändern; die Vorschau führt keinen Code aus, daher können ihre Token von denen von Flex abweichen</translation>
    </message>
    <message>
        <source>%1 has no rule, so it is read as a terminal</source>
        <translation>%1 hat keine Regel und wird daher als Terminal gelesen</translation>
    </message>
    <message>
        <source>all actions are left out, because this alternative is not plain symbols followed by one action</source>
        <translation>alle Aktionen entfallen, weil diese Alternative nicht aus einfachen Symbolen mit einer abschließenden Aktion besteht</translation>
    </message>
    <message>
        <source>%1 and %2 are read as terminals; for a part that is repeated or optional, write a rule</source>
        <translation>%1 und %2 werden als Terminale gelesen; schreiben Sie für einen wiederholten oder optionalen Teil eine Regel</translation>
    </message>
    <message>
        <source>No rule is left-recursive.</source>
        <translation>Keine Regel ist linksrekursiv.</translation>
    </message>
    <message>
        <source>No two alternatives of a rule begin alike.</source>
        <translation>Keine zwei Alternativen einer Regel beginnen gleich.</translation>
    </message>
    <message>
        <source>Every rule is part of some sentence.</source>
        <translation>Jede Regel ist an einem Satz beteiligt.</translation>
    </message>
    <message>
        <source>There is no empty rule that can go.</source>
        <translation>Es gibt keine leere Regel, die entfallen kann.</translation>
    </message>
    <message>
        <source>No alternative is just another rule.</source>
        <translation>Keine Alternative besteht nur aus einer anderen Regel.</translation>
    </message>
    <message>
        <source>No rule has a group, an option or a repetition.</source>
        <translation>Keine Regel hat eine Gruppe, eine Option oder eine Wiederholung.</translation>
    </message>
    <message>
        <source>No rule has operators that a precedence declaration ranks.</source>
        <translation>Keine Regel hat Operatoren, die eine Präzedenzdeklaration einstuft.</translation>
    </message>
</context>
<context>
    <name>ProgramText</name>
    <message>
        <source>calls</source>
        <translation>ruft auf</translation>
    </message>
    <message>
        <source>end</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>Fehlschlag</translation>
    </message>
    <message>
        <source>which?</source>
        <translation>welche?</translation>
    </message>
    <message>
        <source>present?</source>
        <translation>vorhanden?</translation>
    </message>
    <message>
        <source>again?</source>
        <translation>noch einmal?</translation>
    </message>
    <message>
        <source>operator?</source>
        <translation>Operator?</translation>
    </message>
    <message>
        <source>conflict on %1</source>
        <translation>Konflikt bei %1</translation>
    </message>
    <message>
        <source>%1, by what follows</source>
        <translation>%1, je nach Fortsetzung</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>sonst</translation>
    </message>
    <message>
        <source>%1, or otherwise</source>
        <translation>%1 oder sonst</translation>
    </message>
    <message>
        <source>try: %1</source>
        <translation>Versuch: %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nie</translation>
    </message>
</context>
<context>
    <name>Prove</name>
    <message>
        <source>Lean is not installed</source>
        <translation>Lean ist nicht installiert</translation>
    </message>
    <message>
        <source>Exporting works without Lean, but checking the proofs needs Lean 4.33.

Put its lake program on the PATH, or install it with:

%1</source>
        <translation>Der Export funktioniert ohne Lean, aber zum Prüfen der Beweise ist Lean 4.33 nötig.

Nehmen Sie dessen Programm lake in den PATH auf oder installieren Sie es mit:

%1</translation>
    </message>
    <message>
        <source>Proved, from these axioms:
%1</source>
        <translation>Bewiesen, aus diesen Axiomen:
%1</translation>
    </message>
    <message>
        <source>Not proved. The first row has Lean&apos;s messages.</source>
        <translation>Nicht bewiesen. Die erste Zeile enthält die Meldungen von Lean.</translation>
    </message>
    <message>
        <source>The checked grammar, as BNF</source>
        <translation>Die geprüfte Grammatik als BNF</translation>
    </message>
    <message>
        <source>The checked grammar, as Markdown</source>
        <translation>Die geprüfte Grammatik als Markdown</translation>
    </message>
    <message>
        <source>Lean does not accept the export</source>
        <translation>Lean akzeptiert den Export nicht</translation>
    </message>
    <message>
        <source>Lean proves every theorem</source>
        <translation>Lean beweist alle Theoreme</translation>
    </message>
    <message>
        <source>Lean proves safety and soundness; settled conflicts rule out completeness</source>
        <translation>Lean beweist Sicherheit und Korrektheit; aufgelöste Konflikte schließen Vollständigkeit aus</translation>
    </message>
    <message>
        <source>%1, without the actions, as %2 was not found</source>
        <translation>%1, ohne die Aktionen, da %2 nicht gefunden wurde</translation>
    </message>
    <message>
        <source>The export is refused</source>
        <translation>Der Export wird abgelehnt</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>its lexer rule gives no token</source>
        <translation>die zugehörige Lexer-Regel liefert kein Token</translation>
    </message>
    <message>
        <source>the parser needs the next token</source>
        <translation>der Parser braucht das nächste Token</translation>
    </message>
    <message>
        <source>the start rule is complete</source>
        <translation>die Startregel ist vollständig</translation>
    </message>
    <message>
        <source>it is the start rule</source>
        <translation>es ist die Startregel</translation>
    </message>
    <message>
        <source>nothing more of it is due</source>
        <translation>davon steht nichts mehr aus</translation>
    </message>
    <message>
        <source>the way on trial cannot go on with %1</source>
        <translation>der versuchte Weg kann mit %1 nicht weitergehen</translation>
    </message>
    <message>
        <source>the way on trial cannot go on</source>
        <translation>der versuchte Weg kann nicht weitergehen</translation>
    </message>
    <message>
        <source>%1 binds tighter than %2</source>
        <translation>%1 bindet stärker als %2</translation>
    </message>
    <message>
        <source>%1 is not associative</source>
        <translation>%1 ist nicht assoziativ</translation>
    </message>
    <message>
        <source>%1 groups to the left</source>
        <translation>%1 ist linksassoziativ</translation>
    </message>
    <message>
        <source>%1 groups to the right</source>
        <translation>%1 ist rechtsassoziativ</translation>
    </message>
    <message>
        <source>%1 and %2 bind equally, and %3</source>
        <translation>%1 und %2 binden gleich stark, und %3</translation>
    </message>
    <message>
        <source>the tokens after %1 decide so</source>
        <translation>die Token nach %1 entscheiden so</translation>
    </message>
    <message>
        <source>the stack that survives took this way at the fork</source>
        <translation>der überlebende Stapel nahm an der Verzweigung diesen Weg</translation>
    </message>
    <message>
        <source>nothing settles the conflict with reducing %1, and then a shift wins</source>
        <translation>nichts löst den Konflikt mit dem Reduzieren von %1 auf, und dann gewinnt das Schieben</translation>
    </message>
    <message>
        <source>nothing settles the conflict with reducing %1, and then the earlier rule wins</source>
        <translation>nichts löst den Konflikt mit dem Reduzieren von %1 auf, und dann gewinnt die frühere Regel</translation>
    </message>
    <message>
        <source>an ordered choice prefers this alternative</source>
        <translation>eine geordnete Auswahl bevorzugt diese Alternative</translation>
    </message>
    <message>
        <source>a rule with it lets the parser get past the error</source>
        <translation>eine Regel mit diesem Token lässt den Parser den Fehler überwinden</translation>
    </message>
    <message>
        <source>it comes next in %1</source>
        <translation>es kommt in %1 als Nächstes</translation>
    </message>
    <message>
        <source>it comes next in %1, among others</source>
        <translation>es kommt unter anderem in %1 als Nächstes</translation>
    </message>
    <message>
        <source>the rule is complete, and nothing else can happen in state %1</source>
        <translation>die Regel ist vollständig, und in Zustand %1 kann nichts anderes geschehen</translation>
    </message>
    <message>
        <source>the rule is complete, and %1 can follow it</source>
        <translation>die Regel ist vollständig, und %1 kann auf sie folgen</translation>
    </message>
    <message>
        <source>nothing here takes %1, and this reduction is the state&apos;s default</source>
        <translation>nichts nimmt hier %1 an, und diese Reduktion ist die Standardaktion des Zustands</translation>
    </message>
    <message>
        <source>state %1 has no action on %2</source>
        <translation>Zustand %1 hat keine Aktion bei %2</translation>
    </message>
    <message>
        <source>several ways fit, and in this conflict the first wins</source>
        <translation>mehrere Wege passen, und in diesem Konflikt gewinnt der erste</translation>
    </message>
    <message>
        <source>it is the first of several ways that may fit</source>
        <translation>es ist der erste von mehreren Wegen, die passen können</translation>
    </message>
    <message>
        <source>only that way can go on with %1</source>
        <translation>nur dieser Weg kann mit %1 weitergehen</translation>
    </message>
    <message>
        <source>no other way can begin with %1</source>
        <translation>kein anderer Weg kann mit %1 beginnen</translation>
    </message>
    <message>
        <source>it is the first way that can begin with %1</source>
        <translation>es ist der erste Weg, der mit %1 beginnen kann</translation>
    </message>
    <message>
        <source>that way can begin with %1</source>
        <translation>dieser Weg kann mit %1 beginnen</translation>
    </message>
    <message>
        <source>this way through the conflict was chosen</source>
        <translation>dieser Weg durch den Konflikt wurde gewählt</translation>
    </message>
    <message>
        <source>a repair leaves it out</source>
        <translation>eine Reparatur lässt es aus</translation>
    </message>
    <message>
        <source>the errors were got past; the input as it is written is still wrong</source>
        <translation>die Fehler wurden überwunden; die Eingabe ist so, wie sie dasteht, weiterhin falsch</translation>
    </message>
    <message>
        <source>a repair put it there</source>
        <translation>eine Reparatur hat es dort eingefügt</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, denn %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>State %1 on %2</source>
        <translation>Zustand %1 bei %2</translation>
    </message>
    <message>
        <source>Other conflicts with this cause: %1</source>
        <translation>Weitere Konflikte mit dieser Ursache: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Korrektur: %1</translation>
    </message>
    <message>
        <source>There are no conflicts.</source>
        <translation>Es gibt keine Konflikte.</translation>
    </message>
    <message>
        <source>Cells that precedence settled: %1</source>
        <translation>Durch Präzedenz entschiedene Zellen: %1</translation>
    </message>
    <message>
        <source>Further causes, for which there is no room: %1</source>
        <translation>Weitere Ursachen, für die der Platz fehlt: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Conflicts: %1</source>
        <translation>Konflikte: %1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>nicht angegeben</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Associativity</source>
        <translation>Assoziativität</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Precedence, from loose to tight</source>
        <translation>Präzedenz, von schwach bis stark</translation>
    </message>
    <message>
        <source>The grammar as it is written</source>
        <translation>Die Grammatik, wie sie geschrieben ist</translation>
    </message>
    <message>
        <source>Further rules, for which there is no room: %1</source>
        <translation>Weitere Regeln, für die der Platz fehlt: %1</translation>
    </message>
    <message>
        <source>Each state has its number and its kernel. Add the rest of its closure, and its transitions.</source>
        <translation>Jeder Zustand hat seine Nummer und seinen Kern. Ergänzen Sie den Rest seiner Hülle und seine Übergänge.</translation>
    </message>
    <message>
        <source>The items that closure adds are grey.</source>
        <translation>Die Items, die die Hülle hinzufügt, sind grau.</translation>
    </message>
    <message>
        <source>In so large an automaton, a state shows only its kernel.</source>
        <translation>In einem so großen Automaten zeigt ein Zustand nur seinen Kern.</translation>
    </message>
    <message>
        <source>Further states, for which there is no room: %1</source>
        <translation>Weitere Zustände, für die der Platz fehlt: %1</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>The table has more than the %L1 cells that a report can hold. The workbench shows it.</source>
        <translation>Die Tabelle hat mehr als die %L1 Zellen, die ein Bericht fassen kann. Die Werkbank zeigt sie.</translation>
    </message>
    <message>
        <source>This is what one token predicts. The parser is %1, and has its own way to choose where a cell holds several productions.</source>
        <translation>Dies ist die Vorhersage mit einem Token. Der Parser ist %1 und wählt auf eigene Weise, wo eine Zelle mehrere Produktionen enthält.</translation>
    </message>
    <message>
        <source>The table is too wide for paper, so each state above lists its own row.</source>
        <translation>Die Tabelle ist zu breit für Papier, daher führt jeder Zustand oben seine eigene Zeile auf.</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Railroad diagrams</source>
        <translation>Syntaxdiagramme</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Mengen</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>%1: key</source>
        <translation>%1: Lösungen</translation>
    </message>
    <message>
        <source>%1: worksheet</source>
        <translation>%1: Arbeitsblatt</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>◀ Back</source>
        <translation>◀ Zurück</translation>
    </message>
    <message>
        <source>Forward ▶</source>
        <translation>Vor ▶</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Input: </source>
        <translation>Eingabe: </translation>
    </message>
    <message>
        <source>The input could not be read, so the parser made no move.</source>
        <translation>Die Eingabe konnte nicht gelesen werden, daher hat der Parser keinen Zug gemacht.</translation>
    </message>
    <message>
        <source>The run goes on. These are its first %L1 moves.</source>
        <translation>Der Lauf geht weiter. Dies sind seine ersten %L1 Züge.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>The term is too large to show here.</source>
        <translation>Der Term ist zu groß, um ihn hier anzuzeigen.</translation>
    </message>
    <message>
        <source>Accepted. The term is too large to show here.</source>
        <translation>Akzeptiert. Der Term ist zu groß, um ihn hier anzuzeigen.</translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>This is too large to play. A construction may have %L1 steps, %L2 cells and %3 MiB of text.</source>
        <translation>Dies ist zu groß zum Abspielen. Eine Konstruktion darf %L1 Schritte, %L2 Zellen und %3 MiB Text haben.</translation>
    </message>
    <message>
        <source>1 state</source>
        <translation>1 Zustand</translation>
    </message>
    <message>
        <source>%L1 states</source>
        <translation>%L1 Zustände</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>SetTable</name>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>%1 can be empty</source>
        <translation>%1 kann leer sein</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>%1 cannot be empty</source>
        <translation>%1 kann nicht leer sein</translation>
    </message>
    <message>
        <source>%1 can begin with: %2</source>
        <translation>%1 kann beginnen mit: %2</translation>
    </message>
    <message>
        <source>%1 can be followed by: %2</source>
        <translation>Auf %1 kann folgen: %2</translation>
    </message>
</context>
<context>
    <name>SetTasks</name>
    <message>
        <source>The grammar has no such symbol.</source>
        <translation>Die Grammatik hat kein solches Symbol.</translation>
    </message>
    <message>
        <source>%1 is a token, which is never empty.</source>
        <translation>%1 ist ein Token und daher nie leer.</translation>
    </message>
    <message>
        <source>Each production of %1 has a token in it, or a nonterminal that is not nullable.</source>
        <translation>Jede Produktion von %1 enthält ein Token oder ein Nichtterminal, das nicht nullbar ist.</translation>
    </message>
    <message>
        <source>The grammar has %1.</source>
        <translation>Die Grammatik enthält %1.</translation>
    </message>
    <message>
        <source>Every symbol on the right of %1 is nullable.</source>
        <translation>Jedes Symbol auf der rechten Seite von %1 ist nullbar.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>A nullable nonterminal is missing.</source>
        <translation>Ein nullbares Nichtterminal fehlt.</translation>
    </message>
    <message>
        <source>Look at the productions of %1.</source>
        <translation>Sehen Sie sich die Produktionen von %1 an.</translation>
    </message>
    <message>
        <source>%1 is not nullable.</source>
        <translation>%1 ist nicht nullbar.</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 ist nicht in %2.</translation>
    </message>
    <message>
        <source>A line begins with a nonterminal and a colon.</source>
        <translation>Eine Zeile beginnt mit einem Nichtterminal und einem Doppelpunkt.</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>In %1 fehlt %2.</translation>
    </message>
    <message>
        <source>%1 lacks a member.</source>
        <translation>In %1 fehlt ein Element.</translation>
    </message>
    <message>
        <source>Ask whether %1 can be empty.</source>
        <translation>Überlegen Sie, ob %1 leer sein kann.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Sehen Sie sich %1 an.</translation>
    </message>
    <message>
        <source>FOLLOW never holds ε. The end of the input is written $.</source>
        <translation>FOLLOW enthält nie ε. Das Ende der Eingabe wird als $ geschrieben.</translation>
    </message>
    <message>
        <source>%1 is a nonterminal, and the set holds tokens.</source>
        <translation>%1 ist ein Nichtterminal, die Menge enthält aber Token.</translation>
    </message>
    <message>
        <source>%1 can come after %2, but never at its beginning.</source>
        <translation>%1 kann nach %2 kommen, aber nie an dessen Anfang.</translation>
    </message>
    <message>
        <source>%1 can begin %2, but never comes right after it.</source>
        <translation>%1 kann am Anfang von %2 stehen, aber nie direkt danach.</translation>
    </message>
    <message>
        <source>No right side of %2 can begin with %1, even past nullable symbols.</source>
        <translation>Keine rechte Seite von %2 kann mit %1 beginnen, auch nicht nach nullbaren Symbolen.</translation>
    </message>
    <message>
        <source>%1 can come after %2 in no right side, and follows no rule that %2 can end.</source>
        <translation>%1 kann in keiner rechten Seite nach %2 kommen und folgt auf keine Regel, die mit %2 enden kann.</translation>
    </message>
    <message>
        <source>A cell is a nonterminal, a token, = and productions.</source>
        <translation>Eine Zelle besteht aus einem Nichtterminal, einem Token, = und Produktionen.</translation>
    </message>
    <message>
        <source>The grammar has no such production.</source>
        <translation>Die Grammatik hat keine solche Produktion.</translation>
    </message>
    <message>
        <source>The row of %1 lacks an entry.</source>
        <translation>In der Zeile von %1 fehlt ein Eintrag.</translation>
    </message>
    <message>
        <source>Ask on which tokens the parser should choose %1.</source>
        <translation>Überlegen Sie, bei welchen Token der Parser %1 wählen soll.</translation>
    </message>
    <message>
        <source>%1 does not belong in %2.</source>
        <translation>%1 gehört nicht in %2.</translation>
    </message>
    <message>
        <source>A row holds only the productions of its own nonterminal.</source>
        <translation>Eine Zeile enthält nur die Produktionen ihres eigenen Nichtterminals.</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>Which nonterminals can derive the empty string?</source>
        <translation>Welche Nichtterminale können das leere Wort ableiten?</translation>
    </message>
    <message>
        <source>Write their names, or ∅ if there is none.</source>
        <translation>Schreiben Sie ihre Namen oder ∅, wenn es keines gibt.</translation>
    </message>
    <message>
        <source>Begin with the rules that have an empty right side. Then add each rule that has a right side of nullable symbols only, until nothing changes.</source>
        <translation>Beginnen Sie mit den Regeln, die eine leere rechte Seite haben. Nehmen Sie dann jede Regel hinzu, die eine rechte Seite nur aus nullbaren Symbolen hat, bis sich nichts mehr ändert.</translation>
    </message>
    <message>
        <source>Give FIRST of each nonterminal: the tokens that it can begin with.</source>
        <translation>Geben Sie FIRST für jedes Nichtterminal an: die Token, mit denen es beginnen kann.</translation>
    </message>
    <message>
        <source>Write the tokens after each colon, and ε if the nonterminal can be empty.</source>
        <translation>Schreiben Sie die Token hinter jeden Doppelpunkt, dazu ε, wenn das Nichtterminal leer sein kann.</translation>
    </message>
    <message>
        <source>For each production, take FIRST of its first symbol. While that symbol is nullable, go on to the next. Repeat until no set grows.</source>
        <translation>Nehmen Sie für jede Produktion FIRST ihres ersten Symbols. Solange das Symbol nullbar ist, gehen Sie zum nächsten weiter. Wiederholen Sie dies, bis keine Menge mehr wächst.</translation>
    </message>
    <message>
        <source>Give FOLLOW of each nonterminal: the tokens that can come right after it.</source>
        <translation>Geben Sie FOLLOW für jedes Nichtterminal an: die Token, die direkt danach kommen können.</translation>
    </message>
    <message>
        <source>Write the tokens after each colon, with $ for the end of the input.</source>
        <translation>Schreiben Sie die Token hinter jeden Doppelpunkt, mit $ für das Ende der Eingabe.</translation>
    </message>
    <message>
        <source>$ follows the start symbol. In A → α B β, FIRST(β) follows B; and if β can be empty, so does FOLLOW(A). Repeat until no set grows.</source>
        <translation>$ folgt auf das Startsymbol. In A → α B β folgt FIRST(β) auf B; kann β leer sein, dann auch FOLLOW(A). Wiederholen Sie dies, bis keine Menge mehr wächst.</translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation>LL(1)-Tabelle</translation>
    </message>
    <message>
        <source>LL(1) row of %1</source>
        <translation>LL(1)-Zeile von %1</translation>
    </message>
    <message>
        <source>Which production does the parser choose for each nonterminal and token?</source>
        <translation>Welche Produktion wählt der Parser je Nichtterminal und Token?</translation>
    </message>
    <message>
        <source>Write a production, its right side or its number. Put | between those of a conflict, and leave an error empty.</source>
        <translation>Schreiben Sie eine Produktion, ihre rechte Seite oder ihre Nummer. Trennen Sie bei einem Konflikt die Produktionen mit |, und lassen Sie die Zelle bei einem Fehler leer.</translation>
    </message>
    <message>
        <source>A → α goes under each token of FIRST(α). If α can be empty, it also goes under each token of FOLLOW(A).</source>
        <translation>A → α steht unter jedem Token aus FIRST(α). Kann α leer sein, dann auch unter jedem Token aus FOLLOW(A).</translation>
    </message>
</context>
<context>
    <name>SetText</name>
    <message>
        <source>Nonterminal</source>
        <translation>Nichtterminal</translation>
    </message>
    <message>
        <source>Productions</source>
        <translation>Produktionen</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>FIRST</source>
        <translation>FIRST</translation>
    </message>
    <message>
        <source>FOLLOW</source>
        <translation>FOLLOW</translation>
    </message>
    <message>
        <source>A nonterminal is nullable if it can derive the empty string. At first none is known to be.</source>
        <translation>Ein Nichtterminal ist nullbar, wenn es das leere Wort ableiten kann. Anfangs ist das von keinem bekannt.</translation>
    </message>
    <message>
        <source>That pass found no more, so no further one would. The rest are not nullable.</source>
        <translation>Dieser Durchlauf hat keine weiteren gefunden, also fände auch kein späterer welche. Die übrigen sind nicht nullbar.</translation>
    </message>
    <message>
        <source>FIRST(A) holds the tokens that can begin what A derives, and ε if A is nullable. Apart from that ε, the sets start empty.</source>
        <translation>FIRST(A) enthält die Token, mit denen das aus A Abgeleitete beginnen kann, und ε, wenn A nullbar ist. Bis auf dieses ε sind die Mengen anfangs leer.</translation>
    </message>
    <message>
        <source>FOLLOW(A) holds the tokens that can come right after A on the way to a sentence. The sets start empty.</source>
        <translation>FOLLOW(A) enthält die Token, die auf dem Weg zu einem Satz direkt nach A kommen können. Die Mengen sind anfangs leer.</translation>
    </message>
    <message>
        <source>%1 is the start symbol, so the end of the input, %2, follows it.</source>
        <translation>%1 ist das Startsymbol, also folgt darauf das Ende der Eingabe, %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Pass 1 goes through the productions in order.</source>
        <translation>Durchlauf 1 geht die Produktionen der Reihe nach durch.</translation>
    </message>
    <message>
        <source>Pass %1 goes through them again, since what the last pass added may lead to more.</source>
        <translation>Durchlauf %1 geht sie erneut durch, denn was der letzte hinzugefügt hat, kann zu mehr führen.</translation>
    </message>
    <message>
        <source>That pass added nothing, so no further one would. The sets are complete.</source>
        <translation>Dieser Durchlauf hat nichts hinzugefügt, also täte es auch kein späterer. Die Mengen sind vollständig.</translation>
    </message>
    <message>
        <source>%1 is nullable, because it has the production %2.</source>
        <translation>%1 ist nullbar, weil es die Produktion %2 hat.</translation>
    </message>
    <message>
        <source>%1 is nullable, because in %2 every symbol on the right is.</source>
        <translation>%1 ist nullbar, weil in %2 jedes Symbol der rechten Seite nullbar ist.</translation>
    </message>
    <message>
        <source>FIRST(%1) gains %2: in %3, %4.</source>
        <translation>FIRST(%1) erhält %2, denn in %3 gilt: %4.</translation>
    </message>
    <message>
        <source>FOLLOW(%1) gains %2: in %3, %4.</source>
        <translation>FOLLOW(%1) erhält %2, denn in %3 gilt: %4.</translation>
    </message>
    <message>
        <source>%1, and brings the tokens of FIRST(%2)</source>
        <translation>%1 und bringt die Token aus FIRST(%2) mit</translation>
    </message>
    <message>
        <source>%1 can be empty, so %2</source>
        <translation>%1 kann leer sein, das heißt, %2</translation>
    </message>
    <message>
        <source>%1 comes first</source>
        <translation>%1 steht am Anfang</translation>
    </message>
    <message>
        <source>%1 comes right after %2</source>
        <translation>%1 steht direkt nach %2</translation>
    </message>
    <message>
        <source>%1 stands last, so what follows %2 follows %1 too</source>
        <translation>%1 steht am Ende, also folgt alles, was auf %2 folgt, auch auf %1</translation>
    </message>
    <message>
        <source>%3 can be empty, so what follows %2 follows %1 too</source>
        <translation>%3 kann leer sein, also folgt alles, was auf %2 folgt, auch auf %1</translation>
    </message>
    <message>
        <source>Nullable nonterminals</source>
        <translation>Nullbare Nichtterminale</translation>
    </message>
    <message>
        <source>FIRST sets</source>
        <translation>FIRST-Mengen</translation>
    </message>
    <message>
        <source>FOLLOW sets</source>
        <translation>FOLLOW-Mengen</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>note</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>shift/reduce conflict on %1</source>
        <translation>Shift/Reduce-Konflikt bei %1</translation>
    </message>
    <message>
        <source>reduce/reduce conflict on %1</source>
        <translation>Reduce/Reduce-Konflikt bei %1</translation>
    </message>
</context>
<context>
    <name>StepPdf</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>There are no steps to save.</source>
        <translation>Es gibt keine Schritte zum Speichern.</translation>
    </message>
    <message>
        <source>A PDF has a page for each step, and at most %L1 pages. This would need more. Try a smaller example.</source>
        <translation>Ein PDF hat eine Seite je Schritt und höchstens %L1 Seiten. Hier wären mehr nötig. Versuchen Sie ein kleineres Beispiel.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>nothing fits</source>
        <translation>nichts passt</translation>
    </message>
    <message>
        <source>more than one way fits, so look one token further</source>
        <translation>mehr als ein Weg passt, daher ein Token weiter vorausschauen</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>%1 versuchen</translation>
    </message>
    <message>
        <source>go on without it</source>
        <translation>ohne diesen Teil fortfahren</translation>
    </message>
    <message>
        <source>leave %1 to the enclosing expression, whose operator binds at least as tightly</source>
        <translation>%1 dem umgebenden Ausdruck überlassen, dessen Operator mindestens ebenso stark bindet</translation>
    </message>
    <message>
        <source>%1 cannot follow an operator of its own level</source>
        <translation>%1 kann nicht auf einen Operator derselben Stufe folgen</translation>
    </message>
    <message>
        <source>%1 may follow</source>
        <translation>%1 darf folgen</translation>
    </message>
    <message>
        <source>at %1, seeing %2: %3</source>
        <translation>bei %1, mit %2 voraus: %3</translation>
    </message>
    <message>
        <source>enter %1, on trial</source>
        <translation>%1 probeweise betreten</translation>
    </message>
    <message>
        <source>enter %1</source>
        <translation>%1 betreten</translation>
    </message>
    <message>
        <source>leave %1, which matched %2</source>
        <translation>%1 verlassen, erkannt wurde %2</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>%1 erkennen</translation>
    </message>
    <message>
        <source>%1 was parsed here before, and matches %2 again</source>
        <translation>%1 wurde hier schon geparst und passt wieder auf %2</translation>
    </message>
    <message>
        <source>backtrack: give up %1, and go on at %2</source>
        <translation>zurücksetzen: %1 aufgeben und bei %2 fortfahren</translation>
    </message>
    <message>
        <source>start in state %1</source>
        <translation>in Zustand %1 beginnen</translation>
    </message>
    <message>
        <source>start</source>
        <translation>beginnen</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>%1 überspringen</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>read %1 %2</source>
        <translation>%1 %2 lesen</translation>
    </message>
    <message>
        <source>shift %1, go to state %2</source>
        <translation>%1 schieben, zu Zustand %2 gehen</translation>
    </message>
    <message>
        <source>reduce %1, go to state %2</source>
        <translation>%1 reduzieren, zu Zustand %2 gehen</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>akzeptieren</translation>
    </message>
    <message>
        <source>fork: state %1 has several actions on %2, and takes them all</source>
        <translation>verzweigen: Zustand %1 hat bei %2 mehrere Aktionen und führt alle aus</translation>
    </message>
    <message>
        <source>merge: two readings of %1 meet in state %2</source>
        <translation>zusammenführen: Zwei Lesarten von %1 treffen sich in Zustand %2</translation>
    </message>
    <message>
        <source>throw away %1, to get past the error</source>
        <translation>%1 verwerfen, um über den Fehler hinwegzukommen</translation>
    </message>
    <message>
        <source>a stack ends: state %1 has no action on %2</source>
        <translation>ein Stapel endet: Zustand %1 hat bei %2 keine Aktion</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>The right side of %1 can begin with %2.</source>
        <translation>Die rechte Seite von %1 kann mit %2 beginnen.</translation>
    </message>
    <message>
        <source>The right side of %1 can neither begin with %2 nor be empty.</source>
        <translation>Die rechte Seite von %1 kann weder mit %2 beginnen noch leer sein.</translation>
    </message>
    <message>
        <source>The right side of %1 can be empty, and %2 is in FOLLOW(%3): %4</source>
        <translation>Die rechte Seite von %1 kann leer sein, und %2 ist in FOLLOW(%3): %4</translation>
    </message>
    <message>
        <source>The right side of %1 can be empty, but %2 is not in FOLLOW(%3).</source>
        <translation>Die rechte Seite von %1 kann leer sein, aber %2 ist nicht in FOLLOW(%3).</translation>
    </message>
    <message>
        <source>the start state</source>
        <translation>dem Startzustand</translation>
    </message>
    <message>
        <source>the state after “%1”</source>
        <translation>dem Zustand nach „%1“</translation>
    </message>
    <message>
        <source>The item %1 does not belong in %2.</source>
        <translation>Das Item %1 gehört nicht zu %2.</translation>
    </message>
    <message>
        <source>The item %1 is missing from %2.</source>
        <translation>Das Item %1 fehlt in %2.</translation>
    </message>
    <message>
        <source>An item is missing from %1.</source>
        <translation>In %1 fehlt ein Item.</translation>
    </message>
    <message>
        <source>The dot is before %1 in %2, so the closure has every production of %1.</source>
        <translation>In %2 steht der Punkt vor %1, also enthält die Hülle jede Produktion von %1.</translation>
    </message>
    <message>
        <source>Look at what follows the dot in %1.</source>
        <translation>Sehen Sie sich an, was in %1 auf den Punkt folgt.</translation>
    </message>
    <message>
        <source>The parser begins with the dot before the start symbol.</source>
        <translation>Der Parser beginnt mit dem Punkt vor dem Startsymbol.</translation>
    </message>
    <message>
        <source>Begin with the added start rule.</source>
        <translation>Beginnen Sie mit der hinzugefügten Startregel.</translation>
    </message>
    <message>
        <source>The state before has %1, and the dot moves over %2.</source>
        <translation>Der vorige Zustand enthält %1, und der Punkt rückt über %2.</translation>
    </message>
    <message>
        <source>Find every item of the state before whose dot is before %1.</source>
        <translation>Suchen Sie alle Items des vorigen Zustands, deren Punkt vor %1 steht.</translation>
    </message>
    <message>
        <source>No item of this state has its dot before %1.</source>
        <translation>In keinem Item dieses Zustands steht der Punkt vor %1.</translation>
    </message>
    <message>
        <source>Nothing is read in the start state, so every dot is at the left.</source>
        <translation>Im Startzustand ist noch nichts gelesen, also steht jeder Punkt ganz links.</translation>
    </message>
    <message>
        <source>It could only come from %1, which the state before does not have.</source>
        <translation>Es könnte nur aus %1 entstehen, was der vorige Zustand nicht enthält.</translation>
    </message>
    <message>
        <source>This state is entered on %1, so a dot that has moved stands just after %1.</source>
        <translation>Dieser Zustand wird mit %1 betreten, also steht ein vorgerückter Punkt direkt hinter %1.</translation>
    </message>
    <message>
        <source>In %1, the item %2 lacks the lookahead %3.</source>
        <translation>In %1 fehlt dem Item %2 der Lookahead %3.</translation>
    </message>
    <message>
        <source>In %1, the item %2 lacks a lookahead.</source>
        <translation>In %1 fehlt dem Item %2 ein Lookahead.</translation>
    </message>
    <message>
        <source>An item keeps its lookaheads when its dot moves.</source>
        <translation>Ein Item behält seine Lookaheads, wenn sein Punkt vorrückt.</translation>
    </message>
    <message>
        <source>Ask what can come after %1 in each item whose dot is before it.</source>
        <translation>Überlegen Sie, was in jedem Item, dessen Punkt vor %1 steht, danach kommen kann.</translation>
    </message>
    <message>
        <source>In %1, the item %2 should not have the lookahead %3.</source>
        <translation>In %1 sollte das Item %2 den Lookahead %3 nicht haben.</translation>
    </message>
    <message>
        <source>The end of the input follows the start symbol.</source>
        <translation>Auf das Startsymbol folgt das Ende der Eingabe.</translation>
    </message>
    <message>
        <source>In %1, the item %2 has %3, and keeps it when the dot moves.</source>
        <translation>In %1 hat das Item %2 den Lookahead %3 und behält ihn, wenn der Punkt vorrückt.</translation>
    </message>
    <message>
        <source>LALR merges the lookaheads of all the ways into a state.</source>
        <translation>LALR vereinigt die Lookaheads aller Wege in einen Zustand.</translation>
    </message>
    <message>
        <source>%1 can come next after %2 in %3.</source>
        <translation>%1 kann in %3 direkt nach %2 kommen.</translation>
    </message>
    <message>
        <source>%1 can end %2, which has the lookahead %3.</source>
        <translation>%1 kann am Ende von %2 stehen, das den Lookahead %3 hat.</translation>
    </message>
    <message>
        <source>The items of %1 have no lookaheads.</source>
        <translation>Die Items von %1 haben keine Lookaheads.</translation>
    </message>
    <message>
        <source>%1 is a nonterminal, and lookaheads are tokens.</source>
        <translation>%1 ist ein Nichtterminal, Lookaheads sind aber Token.</translation>
    </message>
    <message>
        <source>%1 can follow %2 nowhere in the grammar.</source>
        <translation>%1 kann nirgends in der Grammatik auf %2 folgen.</translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2), but the item has it in no state that leads here.</source>
        <translation>%1 ist in FOLLOW(%2), aber das Item hat es in keinem Zustand, der hierher führt.</translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2), but cannot come after %2 in any item of this state.</source>
        <translation>%1 ist in FOLLOW(%2), kann aber in keinem Item dieses Zustands nach %2 kommen.</translation>
    </message>
    <message>
        <source>The parser accepts only where the added start rule is finished.</source>
        <translation>Der Parser akzeptiert nur dort, wo die hinzugefügte Startregel vollständig ist.</translation>
    </message>
    <message>
        <source>No item of the state has its dot before %1.</source>
        <translation>In keinem Item des Zustands steht der Punkt vor %1.</translation>
    </message>
    <message>
        <source>The state has %1, so at the end of the input the parser accepts.</source>
        <translation>Der Zustand enthält %1, also akzeptiert der Parser am Ende der Eingabe.</translation>
    </message>
    <message>
        <source>The dot is before %1 in %2, but precedence decides against the shift.</source>
        <translation>In %2 steht der Punkt vor %1, aber die Präzedenz entscheidet gegen das Schieben.</translation>
    </message>
    <message>
        <source>The dot is before %1 in %2.</source>
        <translation>In %2 steht der Punkt vor %1.</translation>
    </message>
    <message>
        <source>The added start rule is never reduced: the parser accepts instead.</source>
        <translation>Die hinzugefügte Startregel wird nie reduziert: Stattdessen akzeptiert der Parser.</translation>
    </message>
    <message>
        <source>The state does not have the finished item %1.</source>
        <translation>Der Zustand enthält das vollständige Item %1 nicht.</translation>
    </message>
    <message>
        <source>The state has %1, but %2 is not in FOLLOW(%3).</source>
        <translation>Der Zustand enthält %1, aber %2 ist nicht in FOLLOW(%3).</translation>
    </message>
    <message>
        <source>The state has %1, but not with the lookahead %2. %3</source>
        <translation>Der Zustand enthält %1, aber nicht mit dem Lookahead %2. %3</translation>
    </message>
    <message>
        <source>The state has %1, but on %2 precedence decides against it.</source>
        <translation>Der Zustand enthält %1, aber bei %2 entscheidet die Präzedenz dagegen.</translation>
    </message>
    <message>
        <source>The state has the finished item %1, and LR(0) reduces on every token.</source>
        <translation>Der Zustand enthält das vollständige Item %1, und LR(0) reduziert bei jedem Token.</translation>
    </message>
    <message>
        <source>The state has the finished item %1, and %2 is in FOLLOW(%3): %4</source>
        <translation>Der Zustand enthält das vollständige Item %1, und %2 ist in FOLLOW(%3): %4</translation>
    </message>
    <message>
        <source>The state has the finished item %1 with the lookahead %2. %3</source>
        <translation>Der Zustand enthält das vollständige Item %1 mit dem Lookahead %2. %3</translation>
    </message>
</context>
<context>
    <name>SubsetText</name>
    <message>
        <source>NFA to DFA</source>
        <translation>Vom NEA zum DEA</translation>
    </message>
    <message>
        <source>NFA states</source>
        <translation>NEA-Zustände</translation>
    </message>
    <message>
        <source>Each state of the DFA stands for a set of states that the NFA can be in at once. %1</source>
        <translation>Jeder Zustand des DEA steht für eine Menge von Zuständen, in denen der NEA zugleich sein kann. %1</translation>
    </message>
    <message>
        <source>The start state A is the ε-closure of {0}, all that ε-edges reach from there: %1.</source>
        <translation>Der Startzustand A ist die ε-Hülle von {0}, also alles, was ε-Kanten von dort erreichen: %1.</translation>
    </message>
    <message>
        <source>Every state has its moves, so the DFA is complete, with %1. An empty cell means that no match goes on.</source>
        <translation>Jeder Zustand hat seine Übergänge, also ist der DEA fertig. Er hat %1. Eine leere Zelle bedeutet, dass kein Treffer weitergeht.</translation>
    </message>
    <message>
        <source>NFA</source>
        <translation>NEA</translation>
    </message>
    <message>
        <source>DFA</source>
        <translation>DEA</translation>
    </message>
    <message>
        <source>On %1, the states of %2 move to %3. Its ε-closure %4 is %5, which is already there.</source>
        <translation>Mit %1 gehen die Zustände von %2 nach %3 über. Die ε-Hülle %4 davon ist der schon vorhandene Zustand %5.</translation>
    </message>
    <message>
        <source>On %1, the states of %2 move to %3. Its ε-closure %4 is a new state, %5.</source>
        <translation>Mit %1 gehen die Zustände von %2 nach %3 über. Die ε-Hülle %4 davon ist ein neuer Zustand, %5.</translation>
    </message>
    <message>
        <source> It accepts, since it holds the NFA&apos;s end.</source>
        <translation> Er akzeptiert, da er das Ende des NEA enthält.</translation>
    </message>
    <message>
        <source> It accepts %1, the first token whose end it holds.</source>
        <translation> Er akzeptiert %1, das erste Token, dessen Ende er enthält.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>Akzeptiert</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%1 states</source>
        <translation>%1 Zustände</translation>
    </message>
    <message>
        <source>%1 shift/reduce, %2 reduce/reduce</source>
        <translation>%1 Shift/Reduce, %2 Reduce/Reduce</translation>
    </message>
    <message>
        <source>%1 decision</source>
        <translation>%1 Entscheidung</translation>
    </message>
    <message>
        <source>%1 decisions</source>
        <translation>%1 Entscheidungen</translation>
    </message>
    <message>
        <source>no conflicts</source>
        <translation>keine Konflikte</translation>
    </message>
    <message>
        <source>conflicts: %1</source>
        <translation>Konflikte: %1</translation>
    </message>
    <message>
        <source>The table is not safe.</source>
        <translation>Die Tabelle ist nicht sicher.</translation>
    </message>
    <message>
        <source>The table is safe, but does not find every tree.</source>
        <translation>Die Tabelle ist sicher, findet aber nicht jeden Baum.</translation>
    </message>
    <message>
        <source>The table is safe and complete.</source>
        <translation>Die Tabelle ist sicher und vollständig.</translation>
    </message>
</context>
<context>
    <name>SymbolTip</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 und %L2 weitere</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>undefiniert</translation>
    </message>
    <message>
        <source>1 alternative</source>
        <translation>1 Alternative</translation>
    </message>
    <message>
        <source>%L1 alternatives</source>
        <translation>%L1 Alternativen</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;: %2, mentions: %3</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;: %2, Erwähnungen: %3</translation>
    </message>
    <message>
        <source>From the last version of the grammar that worked.</source>
        <translation>Aus der letzten funktionierenden Version der Grammatik.</translation>
    </message>
</context>
<context>
    <name>TableTasks</name>
    <message>
        <source>A cell is a state, a symbol, = and its entries.</source>
        <translation>Eine Zelle besteht aus einem Zustand, einem Symbol, = und ihren Einträgen.</translation>
    </message>
    <message>
        <source>Under a token stands s and a state, r and a production, or acc.</source>
        <translation>Unter einem Token steht s mit einem Zustand, r mit einer Produktion oder acc.</translation>
    </message>
    <message>
        <source>Under a nonterminal stands a state.</source>
        <translation>Unter einem Nichtterminal steht ein Zustand.</translation>
    </message>
    <message>
        <source>In %1, the cell under %2 lacks %3.</source>
        <translation>In %1 fehlt in der Zelle unter %2: %3.</translation>
    </message>
    <message>
        <source>In %1, an entry is missing.</source>
        <translation>In %1 fehlt ein Eintrag.</translation>
    </message>
    <message>
        <source>Look at the column of %1.</source>
        <translation>Sehen Sie sich die Spalte von %1 an.</translation>
    </message>
    <message>
        <source>In %1, the cell under %2 should not have %3.</source>
        <translation>In %1 gehört nicht in die Zelle unter %2: %3.</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>under every token</source>
        <translation>unter jedem Token</translation>
    </message>
    <message>
        <source>under each token in FOLLOW of its left side</source>
        <translation>unter jedem Token in FOLLOW seiner linken Seite</translation>
    </message>
    <message>
        <source>under each of its lookaheads</source>
        <translation>unter jedem seiner Lookaheads</translation>
    </message>
    <message>
        <source>Write s5 to shift, r2 to reduce, acc to accept, and a bare state under a nonterminal. Write a conflict as s5/r2, and leave an error empty.</source>
        <translation>Schreiben Sie s5 zum Schieben, r2 zum Reduzieren, acc zum Akzeptieren und unter einem Nichtterminal nur den Zustand. Schreiben Sie einen Konflikt als s5/r2, und lassen Sie Fehlerzellen leer.</translation>
    </message>
    <message>
        <source>A dot before a token gives a shift, and one before a nonterminal a goto. A finished item gives a reduction %1; that of the added start rule accepts under $.</source>
        <translation>Ein Punkt vor einem Token ergibt ein Shift, einer vor einem Nichtterminal ein Goto. Ein vollständiges Item ergibt eine Reduktion %1; das der hinzugefügten Startregel akzeptiert unter $.</translation>
    </message>
    <message>
        <source>a shift</source>
        <translation>ein Shift</translation>
    </message>
    <message>
        <source>a goto</source>
        <translation>ein Goto</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>das Akzeptieren</translation>
    </message>
    <message>
        <source>the reduction by %1</source>
        <translation>die Reduktion mit %1</translation>
    </message>
    <message>
        <source>The end of the input is never shifted, and the parser accepts nowhere else.</source>
        <translation>Das Ende der Eingabe wird nie geschoben, und nirgends sonst akzeptiert der Parser.</translation>
    </message>
    <message>
        <source>%1 row of the start state</source>
        <translation>%1-Zeile des Startzustands</translation>
    </message>
    <message>
        <source>%1 row after %2</source>
        <translation>%1-Zeile nach %2</translation>
    </message>
    <message>
        <source>Fill in this state&apos;s row of the %1 table. Below its items are the kernels of the states that it leads to.</source>
        <translation>Füllen Sie die Zeile dieses Zustands in der %1-Tabelle aus. Unter seinen Items stehen die Kerne der Zustände, zu denen er führt.</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>der Zeile</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>%1-Tabelle</translation>
    </message>
    <message>
        <source>Fill in the %1 table. Number its states as you like.</source>
        <translation>Füllen Sie die %1-Tabelle aus. Nummerieren Sie die Zustände beliebig.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Productions</source>
        <translation>Produktionen</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Nullable, FIRST and FOLLOW</source>
        <translation>Nullbar, FIRST und FOLLOW</translation>
    </message>
    <message>
        <source>Nonterminal</source>
        <translation>Nichtterminal</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation>LL(1)-Tabelle</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>%1-Tabelle</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>ACTION</source>
        <translation>ACTION</translation>
    </message>
    <message>
        <source>GOTO</source>
        <translation>GOTO</translation>
    </message>
</context>
<context>
    <name>TestList</name>
    <message>
        <source>Test</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(ohne Namen)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>ungetestet</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>fehlgeschlagen</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>nicht ausgeführt</translation>
    </message>
</context>
<context>
    <name>ThompsonText</name>
    <message>
        <source>Regular expression to NFA</source>
        <translation>Vom regulären Ausdruck zum NEA</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>NFA</source>
        <translation>NEA</translation>
    </message>
    <message>
        <source>Thompson&apos;s construction gives each part of an expression an automaton with one start and one end, from the inside out. %1</source>
        <translation>Die Thompson-Konstruktion gibt jedem Teil eines Ausdrucks von innen nach außen einen Automaten mit einem Start und einem Ende. %1</translation>
    </message>
    <message>
        <source>The NFA is complete. It has %1, and starts in 0.</source>
        <translation>Der NEA ist fertig. Er hat %1 und beginnt in 0.</translation>
    </message>
    <message>
        <source>That is the whole expression, so its end, %1, accepts.</source>
        <translation>Das ist der ganze Ausdruck, also akzeptiert sein Ende, %1.</translation>
    </message>
    <message>
        <source>State %1 accepts %2, and an ε-edge from 0 lets the NFA try it.</source>
        <translation>Zustand %1 akzeptiert %2, und eine ε-Kante von 0 lässt den NEA es versuchen.</translation>
    </message>
    <message>
        <source>%1 is one character: an edge from %2 to %3 reads it.</source>
        <translation>%1 ist ein Zeichen: Eine Kante von %2 nach %3 liest es.</translation>
    </message>
    <message>
        <source>%1 is one character: edges from %2 to %3 read its bytes.</source>
        <translation>%1 ist ein Zeichen: Kanten von %2 nach %3 lesen seine Bytes.</translation>
    </message>
    <message>
        <source>%1 is the empty string: an ε-edge from %2 to %3 reads nothing.</source>
        <translation>%1 ist das leere Wort: Eine ε-Kante von %2 nach %3 liest nichts.</translation>
    </message>
    <message>
        <source>%1 is a sequence: each part starts where the one before it ends, from %2 to %3.</source>
        <translation>%1 ist eine Folge: Jeder Teil beginnt, wo der vorige endet, von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is a choice: ε-edges lead from %2 into each alternative, and from each to %3.</source>
        <translation>%1 ist eine Auswahl: ε-Kanten führen von %2 in jede Alternative und von jeder nach %3.</translation>
    </message>
    <message>
        <source>%1 is counted: copies stand in a row, from %2 to %3.</source>
        <translation>%1 ist eine gezählte Wiederholung: Kopien stehen hintereinander, von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 repeats any number of times: one ε-edge leads back for another round, and one from %2 to %3 skips it.</source>
        <translation>%1 wiederholt sich beliebig oft: Eine ε-Kante führt für eine weitere Runde zurück, und eine von %2 nach %3 überspringt den Teil.</translation>
    </message>
    <message>
        <source>%1 repeats at least once: between %2 and %3, an ε-edge leads back for another round.</source>
        <translation>%1 kommt mindestens einmal vor: Zwischen %2 und %3 führt eine ε-Kante für eine weitere Runde zurück.</translation>
    </message>
    <message>
        <source>In %1 the part is optional: an ε-edge from %2 to %3 skips it.</source>
        <translation>In %1 ist der Teil optional: Eine ε-Kante von %2 nach %3 überspringt ihn.</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Moves of the LR parser</source>
        <translation>Züge des LR-Parsers</translation>
    </message>
    <message>
        <source>Moves of the top-down parser</source>
        <translation>Züge des Top-down-Parsers</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Erkannt</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation>%1 schieben</translation>
    </message>
    <message>
        <source>reduce by %1</source>
        <translation>reduzieren mit %1</translation>
    </message>
    <message>
        <source>output %1 → %2</source>
        <translation>Ausgabe %1 → %2</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>Preview, with status %1:
%2

Export, with status %3:
%4</source>
        <translation>Vorschau, mit Status %1:
%2

Export, mit Status %3:
%4</translation>
    </message>
    <message>
        <source>%1 crashed.
</source>
        <translation>%1 ist abgestürzt.
</translation>
    </message>
    <message>
        <source>%1 took too long, and was stopped.
</source>
        <translation>%1 hat zu lange gebraucht und wurde beendet.
</translation>
    </message>
    <message>
        <source>Generated inputs: %1</source>
        <translation>Erzeugte Eingaben: %1</translation>
    </message>
    <message>
        <source>Input: %1

%2

</source>
        <translation>Eingabe: %1

%2

</translation>
    </message>
    <message>
        <source>It builds with the actions of %1</source>
        <translation>Kompiliert mit den Aktionen von %1</translation>
    </message>
    <message>
        <source>It builds</source>
        <translation>Kompiliert</translation>
    </message>
    <message>
        <source>It builds from %1</source>
        <translation>Kompiliert mit Startregel %1</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Test: %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for grammars.</source>
        <translation>Eine Werkbank für Grammatiken.</translation>
    </message>
    <message>
        <source>The grammar to open.</source>
        <translation>Die zu öffnende Grammatik.</translation>
    </message>
    <message>
        <source>A file to parse with it.</source>
        <translation>Eine Datei, die damit geparst wird.</translation>
    </message>
</context>
<context>
    <name>pw::ActivityBar</name>
    <message>
        <source>The automaton is too large under this algorithm</source>
        <translation>Der Automat ist mit diesem Algorithmus zu groß</translation>
    </message>
    <message>
        <source>The grammar has errors</source>
        <translation>Die Grammatik hat Fehler</translation>
    </message>
    <message>
        <source>%1. The views show its last version that worked.</source>
        <translation>%1. Die Ansichten zeigen die letzte funktionierende Version.</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Wird geparst…</translation>
    </message>
    <message>
        <source>Analysing under %1…</source>
        <translation>Wird mit %1 analysiert…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Wird analysiert…</translation>
    </message>
    <message>
        <source>Work in progress</source>
        <translation>Laufende Arbeit</translation>
    </message>
    <message>
        <source>Resume Analysis</source>
        <translation>Analyse fortsetzen</translation>
    </message>
    <message>
        <source>Stop Analysis</source>
        <translation>Analyse anhalten</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>Stopped. The views show the last result.</source>
        <translation>Angehalten. Die Ansichten zeigen das letzte Ergebnis.</translation>
    </message>
</context>
<context>
    <name>pw::AnswerDialog</name>
    <message>
        <source>Another program has changed this rule. Cancel, and ask again.</source>
        <translation>Ein anderes Programm hat diese Regel geändert. Brechen Sie ab, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>First mend line %1 of the answers file: %2</source>
        <translation>Korrigieren Sie zuerst Zeile %1 der Antwortdatei: %2</translation>
    </message>
    <message>
        <source>Answer for %1, Line %2</source>
        <translation>Antwort für %1, Zeile %2</translation>
    </message>
    <message>
        <source>Save and &amp;Next</source>
        <translation>Speichern und &amp;weiter</translation>
    </message>
    <message>
        <source>&amp;Add Line</source>
        <translation>&amp;Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Answers go in %1%2. The lexer stays as it is.</source>
        <translation>Antworten werden in %1%2 gespeichert. Der Lexer bleibt unverändert.</translation>
    </message>
    <message>
        <source>Parsewright never runs a lexer&apos;s code. Say what this action does.</source>
        <translation>Parsewright führt den Code eines Lexers nie aus. Geben Sie an, was diese Aktion tut.</translation>
    </message>
    <message>
        <source>The first line that fits the start condition and the matched text decides.</source>
        <translation>Es entscheidet die erste Zeile, die zur Startbedingung und zum erkannten Text passt.</translation>
    </message>
    <message>
        <source>The rule, and the code that it calls</source>
        <translation>Die Regel und der Code, den sie aufruft</translation>
    </message>
    <message>
        <source>With no lines, saving takes the answer out.</source>
        <translation>Ohne Zeilen wird die Antwort beim Speichern entfernt.</translation>
    </message>
    <message>
        <source>The code uses %1, but no line has anything under Then.</source>
        <translation>Der Code verwendet %1, aber in keiner Zeile steht etwas unter „Dann“.</translation>
    </message>
    <message>
        <source>Every match has its answer.</source>
        <translation>Jeder Treffer hat seine Antwort.</translation>
    </message>
</context>
<context>
    <name>pw::AnswerEditor</name>
    <message>
        <source>Clear Cells</source>
        <translation>Zellen leeren</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
</context>
<context>
    <name>pw::AnswerLines</name>
    <message>
        <source>In condition</source>
        <translation>In Startbedingung</translation>
    </message>
    <message>
        <source>On text</source>
        <translation>Bei Text</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Dann</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>wählen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Start conditions, between commas</source>
        <translation>Startbedingungen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>A text in double quotes, or any Flex pattern</source>
        <translation>Ein Text in doppelten Anführungszeichen oder ein beliebiges Flex-Muster</translation>
    </message>
    <message>
        <source>yytext[0] is the token of the first character, and $end ends the input</source>
        <translation>yytext[0] ist das Token des ersten Zeichens, und $end beendet die Eingabe</translation>
    </message>
    <message>
        <source>Any of these, one after the other:
push, pop and begin change the start condition
keep N is yyless(N), and unread N gives back the last N bytes
through reads on to the end of a pattern</source>
        <translation>Beliebige hiervon, nacheinander:
push, pop und begin ändern die Startbedingung
keep N ist yyless(N), und unread N gibt die letzten N Bytes zurück
through liest bis zum Ende eines Musters weiter</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>REJECT</source>
        <translation>REJECT</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Remove Line</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Line %1: put the text in double quotes.</source>
        <translation>Zeile %1: Setzen Sie den Text in doppelte Anführungszeichen.</translation>
    </message>
    <message>
        <source>Line %1: choose a token, or another result.</source>
        <translation>Zeile %1: Wählen Sie ein Token oder ein anderes Ergebnis.</translation>
    </message>
</context>
<context>
    <name>pw::AnswerPrompt</name>
    <message>
        <source>Answer…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>An action of %1 needs you to say what it does.</source>
        <translation>Für eine Aktion von %1 müssen Sie angeben, was sie tut.</translation>
    </message>
    <message>
        <source>%1 actions of %2 need you to say what they do.</source>
        <translation>Für %1 Aktionen von %2 müssen Sie angeben, was sie tun.</translation>
    </message>
</context>
<context>
    <name>pw::AutomatonPanel</name>
    <message>
        <source>Automaton</source>
        <translation>Automat</translation>
    </message>
    <message>
        <source>Next Conflict</source>
        <translation>Nächster Konflikt</translation>
    </message>
    <message>
        <source>Automaton graph</source>
        <translation>Graph des Automaten</translation>
    </message>
    <message>
        <source>Items and actions</source>
        <translation>Items und Aktionen</translation>
    </message>
    <message>
        <source>Go to state</source>
        <translation>Gehe zu Zustand</translation>
    </message>
    <message>
        <source>State </source>
        <translation>Zustand </translation>
    </message>
    <message>
        <source>What the automaton view shows</source>
        <translation>Was die Automatenansicht zeigt</translation>
    </message>
    <message>
        <source>With its neighbours</source>
        <translation>Mit seinen Nachbarn</translation>
    </message>
    <message>
        <source>Among all states</source>
        <translation>Unter allen Zuständen</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>Als Liste</translation>
    </message>
    <message>
        <source>Find a State</source>
        <translation>Zustand suchen</translation>
    </message>
    <message>
        <source>Go to &amp;State</source>
        <translation>Gehe zu &amp;Zustand</translation>
    </message>
    <message>
        <source>&amp;Find a State…</source>
        <translation>Zustand s&amp;uchen…</translation>
    </message>
    <message>
        <source>Next &amp;Conflict</source>
        <translation>Nächster &amp;Konflikt</translation>
    </message>
    <message>
        <source>Type a state&apos;s number, a rule or a token</source>
        <translation>Zustandsnummer, Regel oder Token eingeben</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to see its automaton.</source>
        <translation>Beheben Sie die Fehler der Grammatik, um ihren Automaten zu sehen.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Wird analysiert…</translation>
    </message>
</context>
<context>
    <name>pw::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Bei</translation>
    </message>
    <message>
        <source>Kind of breakpoint</source>
        <translation>Art des Haltepunkts</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Where to stop</source>
        <translation>Wo angehalten wird</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Add Breakpoint…</source>
        <translation>&amp;Haltepunkt hinzufügen…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>pw::ChangedTreeView</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>Es bleibt nichts übrig.</translation>
    </message>
</context>
<context>
    <name>pw::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation>Details der Prüfung</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>pw::ChoicesModel</name>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detail</translation>
    </message>
</context>
<context>
    <name>pw::ClassesPanel</name>
    <message>
        <source>Classification</source>
        <translation>Klassifikation</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Klassen</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>States of the first method</source>
        <translation>Zustände des ersten Verfahrens</translation>
    </message>
    <message>
        <source>States of the second method</source>
        <translation>Zustände des zweiten Verfahrens</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was angezeigt wird</translation>
    </message>
    <message>
        <source>Two methods</source>
        <translation>Zwei Verfahren</translation>
    </message>
    <message>
        <source>Classify the Grammar</source>
        <translation>Grammatik klassifizieren</translation>
    </message>
    <message>
        <source>Compare Two LR Methods</source>
        <translation>Zwei LR-Verfahren vergleichen</translation>
    </message>
    <message>
        <source>First method</source>
        <translation>Erstes Verfahren</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>Zweites Verfahren</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>Nur Unterschiede</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to see its classes.</source>
        <translation>Beheben Sie die Fehler der Grammatik, um ihre Klassen zu sehen.</translation>
    </message>
    <message>
        <source>Building the LR(1) automaton…</source>
        <translation>LR(1)-Automat wird aufgebaut…</translation>
    </message>
    <message>
        <source>The grammar is in none of these classes.</source>
        <translation>Die Grammatik gehört zu keiner dieser Klassen.</translation>
    </message>
    <message>
        <source>The grammar is %1.</source>
        <translation>Die Grammatik ist %1.</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to compare methods on it.</source>
        <translation>Beheben Sie die Fehler der Grammatik, um Verfahren an ihr zu vergleichen.</translation>
    </message>
    <message>
        <source>No conflicts.</source>
        <translation>Keine Konflikte.</translation>
    </message>
    <message>
        <source>%1 state %2</source>
        <translation>%1-Zustand %2</translation>
    </message>
</context>
<context>
    <name>pw::CodePreview</name>
    <message>
        <source>Generated code</source>
        <translation>Erzeugter Code</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>Eine Binärdatei (%1).</translation>
    </message>
    <message>
        <source>… The preview leaves out the middle. The file has %1.</source>
        <translation>… Die Vorschau lässt die Mitte aus. Die Datei hat %1.</translation>
    </message>
</context>
<context>
    <name>pw::Completer</name>
    <message>
        <source>Completions</source>
        <translation>Vervollständigungen</translation>
    </message>
</context>
<context>
    <name>pw::ConflictView</name>
    <message>
        <source>The conflict&apos;s state</source>
        <translation>Zustand des Konflikts</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Bäume</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Fixes (%1)</source>
        <translation>Korrekturen (%1)</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
    <message>
        <source>Items that act on %1</source>
        <translation>Items mit einer Aktion bei %1</translation>
    </message>
    <message>
        <source>Shortest way there</source>
        <translation>Kürzester Weg dorthin</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Erreicht durch</translation>
    </message>
    <message>
        <source>Reached, if earlier conflicts go its way, by</source>
        <translation>Erreicht, falls frühere Konflikte passend ausgehen, durch</translation>
    </message>
</context>
<context>
    <name>pw::ConflictsPanel</name>
    <message>
        <source>Conflicts</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Conflicts by cause</source>
        <translation>Konflikte nach Ursache</translation>
    </message>
    <message>
        <source>Conflicts added and removed</source>
        <translation>Hinzugekommene und beseitigte Konflikte</translation>
    </message>
    <message>
        <source>What precedence decided</source>
        <translation>Was die Präzedenz entschied</translation>
    </message>
    <message>
        <source>What to explain</source>
        <translation>Was erklärt wird</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>Nach Ursache</translation>
    </message>
    <message>
        <source>Why a token is in a set</source>
        <translation>Warum ein Token in einer Menge ist</translation>
    </message>
    <message>
        <source>Last change added %1</source>
        <translation>Durch die letzte Änderung hinzugekommen: %1</translation>
    </message>
    <message>
        <source>Last change removed %1</source>
        <translation>Durch die letzte Änderung beseitigt: %1</translation>
    </message>
    <message>
        <source>Conflicts are explained here under an LR algorithm. Those of a top-down parser are listed with the problems.</source>
        <translation>Konflikte werden hier bei einem LR-Algorithmus erklärt. Die eines Top-down-Parsers stehen bei den Problemen.</translation>
    </message>
    <message>
        <source>Conflicts are explained here once the grammar can run.</source>
        <translation>Konflikte werden hier erklärt, sobald die Grammatik lauffähig ist.</translation>
    </message>
    <message>
        <source>Looking for examples…</source>
        <translation>Beispiele werden gesucht…</translation>
    </message>
    <message>
        <source>There are no conflicts under %1.</source>
        <translation>Mit %1 gibt es keine Konflikte.</translation>
    </message>
    <message>
        <source>%1 conflicts: %2</source>
        <translation>%1 Konflikte: %2</translation>
    </message>
    <message>
        <source>State %1, on %2</source>
        <translation>Zustand %1, bei %2</translation>
    </message>
    <message>
        <source>This shows once the grammar can run under an LR algorithm.</source>
        <translation>Dies erscheint, sobald die Grammatik mit einem LR-Algorithmus lauffähig ist.</translation>
    </message>
    <message>
        <source>It decides nothing.</source>
        <translation>Sie entscheidet nichts.</translation>
    </message>
    <message>
        <source>The grammar declares no precedence.</source>
        <translation>Die Grammatik deklariert keine Präzedenz.</translation>
    </message>
</context>
<context>
    <name>pw::ConstructionsPanel</name>
    <message>
        <source>Constructions</source>
        <translation>Konstruktionen</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Konstruktion</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>FIRST</source>
        <translation>FIRST</translation>
    </message>
    <message>
        <source>FOLLOW</source>
        <translation>FOLLOW</translation>
    </message>
    <message>
        <source>LR(0) automaton: closure and goto</source>
        <translation>LR(0)-Automat: Hülle und Goto</translation>
    </message>
    <message>
        <source>LR(1) automaton: closure and goto</source>
        <translation>LR(1)-Automat: Hülle und Goto</translation>
    </message>
    <message>
        <source>LALR(1) lookaheads</source>
        <translation>LALR(1)-Lookaheads</translation>
    </message>
    <message>
        <source>Merging LR(1) into LALR(1)</source>
        <translation>LR(1) zu LALR(1) verschmelzen</translation>
    </message>
    <message>
        <source>LR(0) table</source>
        <translation>LR(0)-Tabelle</translation>
    </message>
    <message>
        <source>SLR(1) table</source>
        <translation>SLR(1)-Tabelle</translation>
    </message>
    <message>
        <source>LALR(1) table</source>
        <translation>LALR(1)-Tabelle</translation>
    </message>
    <message>
        <source>LR(1) table</source>
        <translation>LR(1)-Tabelle</translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation>LL(1)-Tabelle</translation>
    </message>
    <message>
        <source>Regular expression to NFA</source>
        <translation>Vom regulären Ausdruck zum NEA</translation>
    </message>
    <message>
        <source>NFA to DFA</source>
        <translation>Vom NEA zum DEA</translation>
    </message>
    <message>
        <source>DFA to minimal DFA</source>
        <translation>Vom DEA zum minimalen DEA</translation>
    </message>
    <message>
        <source>Expression to play</source>
        <translation>Abzuspielender Ausdruck</translation>
    </message>
    <message>
        <source>This expression:</source>
        <translation>Dieser Ausdruck:</translation>
    </message>
    <message>
        <source>All tokens</source>
        <translation>Alle Token</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Once the grammar has no errors, its constructions play here.</source>
        <translation>Sobald die Grammatik fehlerfrei ist, werden hier ihre Konstruktionen abgespielt.</translation>
    </message>
</context>
<context>
    <name>pw::DerivationsPanel</name>
    <message>
        <source>The shortest sentences, then a shortest one for each production. Double-click one to parse it.</source>
        <translation>Die kürzesten Sätze, dann ein kürzester für jede Produktion. Doppelklicken Sie auf einen, um ihn zu parsen.</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>Länge %1</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>verwendet %1</translation>
    </message>
    <message>
        <source>There is an error in %1, on line %2: %3</source>
        <translation>Fehler in %1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>this grammar</source>
        <translation>dieser Grammatik</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>nur in %1</translation>
    </message>
    <message>
        <source>Derivations</source>
        <translation>Ableitungen</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was angezeigt wird</translation>
    </message>
    <message>
        <source>Leftmost</source>
        <translation>Linksableitung</translation>
    </message>
    <message>
        <source>Rightmost</source>
        <translation>Rechtsableitung</translation>
    </message>
    <message>
        <source>Example sentences</source>
        <translation>Beispielsätze</translation>
    </message>
    <message>
        <source>Compare grammars</source>
        <translation>Grammatiken vergleichen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Another Grammar…</source>
        <translation>Andere Grammatik…</translation>
    </message>
    <message>
        <source>Keep This Version</source>
        <translation>Diese Version merken</translation>
    </message>
    <message>
        <source>Compare the grammar, as you edit it, with what it is now</source>
        <translation>Die Grammatik beim Bearbeiten mit ihrem jetzigen Stand vergleichen</translation>
    </message>
    <message>
        <source>Longest sentence to compare</source>
        <translation>Längster zu vergleichender Satz</translation>
    </message>
    <message>
        <source>Up to length </source>
        <translation>Bis Länge </translation>
    </message>
    <message>
        <source>the kept version</source>
        <translation>der gemerkten Version</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Anmerkung</translation>
    </message>
    <message>
        <source>Once the grammar has no errors, its sentences show here.</source>
        <translation>Sobald die Grammatik fehlerfrei ist, erscheinen hier ihre Sätze.</translation>
    </message>
    <message>
        <source>Choose another grammar, or keep this version and then edit it, to find a shortest sentence that only one of the two has.</source>
        <translation>Wählen Sie eine andere Grammatik, oder klicken Sie auf „Diese Version merken“ und bearbeiten Sie dann die Grammatik, um einen kürzesten Satz zu finden, den nur eine der beiden hat.</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Vergleich mit %1…</translation>
    </message>
    <message>
        <source>Once the grammar has parsed an input, its derivation shows here.</source>
        <translation>Sobald die Grammatik eine Eingabe geparst hat, erscheint hier deren Ableitung.</translation>
    </message>
</context>
<context>
    <name>pw::DiagramView</name>
    <message>
        <source>Arrow keys pan, + and - zoom, 0 fits, Space goes to the next node, Enter opens it, Shift+Enter expands it.</source>
        <translation>Pfeiltasten verschieben, + und - zoomen, 0 passt ein, die Leertaste geht zum nächsten Knoten, Enter öffnet ihn, Shift+Enter klappt ihn auf.</translation>
    </message>
</context>
<context>
    <name>pw::DiagramsPanel</name>
    <message>
        <source>Diagrams</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Find in the Diagram</source>
        <translation>Im Diagramm suchen</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Kind of diagram</source>
        <translation>Art des Diagramms</translation>
    </message>
    <message>
        <source>Railroad</source>
        <translation>Syntaxdiagramm</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>Lexer automaton</source>
        <translation>Lexer-Automat</translation>
    </message>
    <message>
        <source>Token set %1</source>
        <translation>Tokenmenge %1</translation>
    </message>
    <message>
        <source>Lexer mode</source>
        <translation>Lexer-Modus</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>This grammar has no lexer of its own.</source>
        <translation>Diese Grammatik hat keinen eigenen Lexer.</translation>
    </message>
    <message>
        <source>Diagrams appear here once the grammar can run.</source>
        <translation>Diagramme erscheinen hier, sobald die Grammatik lauffähig ist.</translation>
    </message>
    <message>
        <source>Type a state&apos;s number, a token or its text</source>
        <translation>Zustandsnummer, Token oder dessen Text eingeben</translation>
    </message>
    <message>
        <source>Type a rule or a token</source>
        <translation>Regel oder Token eingeben</translation>
    </message>
</context>
<context>
    <name>pw::DiskWatcher</name>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine Version behalten</translation>
    </message>
    <message>
        <source>Another program changed %1, and so have you. Undo brings yours back after a reload.</source>
        <translation>Ein anderes Programm hat %1 geändert, Sie ebenfalls. Nach dem Neuladen holt „Rückgängig“ Ihre Version zurück.</translation>
    </message>
</context>
<context>
    <name>pw::ExerciseCommands</name>
    <message>
        <source>Exercises (*%1);;All files (*)</source>
        <translation>Übungen (*%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Exercise</source>
        <translation>Übung öffnen</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Close Exercise</source>
        <translation>Übung schließen</translation>
    </message>
</context>
<context>
    <name>pw::ExerciseDialog</name>
    <message>
        <source>New Exercise</source>
        <translation>Neue Übung</translation>
    </message>
    <message>
        <source>&amp;Practise Now</source>
        <translation>&amp;Jetzt üben</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>&amp;Speichern unter…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Verfahren</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Nullbar</translation>
    </message>
    <message>
        <source>Closures</source>
        <translation>Hüllen</translation>
    </message>
    <message>
        <source>Next states</source>
        <translation>Folgezustände</translation>
    </message>
    <message>
        <source>The whole automaton</source>
        <translation>Der ganze Automat</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Die ganze Tabelle</translation>
    </message>
    <message>
        <source>The parser&apos;s actions</source>
        <translation>Die Aktionen des Parsers</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Abfragen</translation>
    </message>
    <message>
        <source>Symbols such as E +, or empty to have states chosen</source>
        <translation>Symbole wie E +; leer: automatische Wahl</translation>
    </message>
    <message>
        <source>State &amp;after</source>
        <translation>Zustand &amp;nach</translation>
    </message>
    <message>
        <source>Actions on &amp;input</source>
        <translation>Aktionen bei &amp;Eingabe</translation>
    </message>
    <message>
        <source>Ask for a &amp;grammar</source>
        <translation>Nach einer &amp;Grammatik fragen</translation>
    </message>
    <message>
        <source>The task in your own words</source>
        <translation>Die Aufgabe in Ihren Worten</translation>
    </message>
    <message>
        <source>This grammar is the solution</source>
        <translation>Diese Grammatik ist die Lösung</translation>
    </message>
    <message>
        <source>This grammar is to be repaired</source>
        <translation>Diese Grammatik soll repariert werden</translation>
    </message>
    <message>
        <source>It must fit the method</source>
        <translation>Sie muss zum Verfahren passen</translation>
    </message>
    <message>
        <source>Strings to accept, one a line; ε is the empty one</source>
        <translation>Zu akzeptierende Wörter, eines pro Zeile; ε ist das leere</translation>
    </message>
    <message>
        <source>Strings to reject</source>
        <translation>Abzulehnende Wörter</translation>
    </message>
    <message>
        <source>Withhold</source>
        <translation>Zurückhalten</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Workbench panels</source>
        <translation>Bereiche der Werkbank</translation>
    </message>
    <message>
        <source>All feedback</source>
        <translation>Alle Rückmeldungen</translation>
    </message>
    <message>
        <source>The other questions show this grammar, so it cannot be the solution too. Ask for the grammar in an exercise of its own.</source>
        <translation>Die anderen Fragen zeigen diese Grammatik, also kann sie nicht zugleich die Lösung sein. Fragen Sie in einer eigenen Übung nach der Grammatik.</translation>
    </message>
    <message>
        <source>Save Exercise</source>
        <translation>Übung speichern</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
</context>
<context>
    <name>pw::ExercisePage</name>
    <message>
        <source>Exercise</source>
        <translation>Übung</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Save Answers…</source>
        <translation>Antworten speichern…</translation>
    </message>
    <message>
        <source>Open Answers…</source>
        <translation>Antworten öffnen…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Open in the &amp;Workbench</source>
        <translation>In der &amp;Werkbank öffnen</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>%1 von %2 richtig</translation>
    </message>
    <message>
        <source>%1 of %2 begun</source>
        <translation>%1 von %2 begonnen</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Save Answers</source>
        <translation>Antworten speichern</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Open Answers</source>
        <translation>Antworten öffnen</translation>
    </message>
    <message>
        <source>Answers (*.%1);;All files (*)</source>
        <translation>Antworten (*.%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Saved %1. That is the file to hand in.</source>
        <translation>%1 wurde gespeichert. Geben Sie diese Datei ab.</translation>
    </message>
    <message>
        <source>Put the file&apos;s answers in the place of those here?</source>
        <translation>Die Antworten hier durch die aus der Datei ersetzen?</translation>
    </message>
</context>
<context>
    <name>pw::ExportDialog</name>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (Zeile %2)</translation>
    </message>
    <message>
        <source>Export Parser</source>
        <translation>Parser exportieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>The grammar has not been analysed.</source>
        <translation>Die Grammatik wurde nicht analysiert.</translation>
    </message>
    <message>
        <source>The grammar has errors, so it cannot be exported.
%1:%2: %3</source>
        <translation>Die Grammatik hat Fehler und kann daher nicht exportiert werden.
%1:%2: %3</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Wird erzeugt…</translation>
    </message>
    <message>
        <source>Checking the proofs… The first time, this also builds their library.</source>
        <translation>Beweise werden geprüft… Beim ersten Mal wird auch ihre Bibliothek kompiliert.</translation>
    </message>
    <message>
        <source>Building and comparing…</source>
        <translation>Wird kompiliert und verglichen…</translation>
    </message>
    <message>
        <source>%1 of %2 checks failed.</source>
        <translation>%1 von %2 Prüfungen fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Compile it with the project&apos;s own lexer, in place of Bison&apos;s files.</source>
        <translation>Kompilieren Sie ihn anstelle der Bison-Dateien mit dem Lexer des Projekts.</translation>
    </message>
    <message>
        <source>It needs nothing but its language&apos;s standard library.</source>
        <translation>Er braucht nur die Standardbibliothek seiner Sprache.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>An&amp;halten</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verifizieren</translation>
    </message>
    <message>
        <source>Has Lean check each theorem. The grammar&apos;s Lean code runs.</source>
        <translation>Lässt Lean jedes Theorem prüfen. Der Lean-Code der Grammatik wird ausgeführt.</translation>
    </message>
    <message>
        <source>Builds the export on this machine, and compares it with the preview on the tests, the input and generated sentences.</source>
        <translation>Kompiliert den Export auf diesem Rechner und vergleicht ihn anhand der Tests, der Eingabe und erzeugter Sätze mit der Vorschau.</translation>
    </message>
    <message>
        <source>Parsewright did not write these files. Replace them?

%1</source>
        <translation>Diese Dateien stammen nicht von Parsewright. Ersetzen?

%1</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>%1 nach %2 exportiert</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>Die Eingabe</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Eingabe: %1</translation>
    </message>
    <message>
        <source>The export builds, and agrees with the preview.</source>
        <translation>Der Export lässt sich kompilieren und stimmt mit der Vorschau überein.</translation>
    </message>
</context>
<context>
    <name>pw::ExportForm</name>
    <message>
        <source>&amp;Actions:</source>
        <translation>&amp;Aktionen:</translation>
    </message>
    <message>
        <source>&amp;Main program</source>
        <translation>Hauptprogra&amp;mm</translation>
    </message>
    <message>
        <source>It parses files, and prints their trees and errors.</source>
        <translation>Es parst Dateien und gibt ihre Bäume und Fehler aus.</translation>
    </message>
    <message>
        <source>T&amp;race</source>
        <translation>&amp;Protokoll</translation>
    </message>
    <message>
        <source>The parser writes its steps to standard error, as XML.</source>
        <translation>Der Parser schreibt seine Schritte als XML auf die Standardfehlerausgabe.</translation>
    </message>
    <message>
        <source>F&amp;OLD rules</source>
        <translation>&amp;FOLD-Regeln</translation>
    </message>
    <message>
        <source>Adds the passes and functions of the open rules.</source>
        <translation>Fügt die Durchläufe und Funktionen der geöffneten Regeln hinzu.</translation>
    </message>
    <message>
        <source>&amp;In place of Bison</source>
        <translation>Anstelle von &amp;Bison</translation>
    </message>
    <message>
        <source>Writes what Bison would, to compile with the project&apos;s own lexer and actions.</source>
        <translation>Schreibt, was Bison schreiben würde, zum Kompilieren mit dem Lexer und den Aktionen des Projekts.</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>&amp;Durchsuchen…</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Zielsprache:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Ordner:</translation>
    </message>
    <message>
        <source>The grammar&apos;s own</source>
        <translation>Die der Grammatik</translation>
    </message>
    <message>
        <source>Those named after the language</source>
        <translation>Die nach der Sprache benannten</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Export Into</source>
        <translation>Exportieren nach</translation>
    </message>
</context>
<context>
    <name>pw::FileCommands</name>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a picture.</source>
        <translation>Graphviz konnte ein Bild nicht anordnen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>pw::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß-/Kleinschreibung</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Ganze Wörter</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Regulärer Ausdruck</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>Ungültig</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
</context>
<context>
    <name>pw::FixList</name>
    <message>
        <source>Fixes</source>
        <translation>Korrekturen</translation>
    </message>
    <message>
        <source>No declaration that was tried removes these conflicts. The rules have to change.</source>
        <translation>Keine der versuchten Deklarationen beseitigt diese Konflikte. Die Regeln müssen geändert werden.</translation>
    </message>
    <message>
        <source>Conflicts left in the grammar: %1</source>
        <translation>Verbleibende Konflikte in der Grammatik: %1</translation>
    </message>
    <message>
        <source>For this window only: the file cannot declare it.</source>
        <translation>Nur für dieses Fenster: Die Datei kann es nicht deklarieren.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
</context>
<context>
    <name>pw::ForksPanel</name>
    <message>
        <source>Forks</source>
        <translation>Verzweigungen</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Was geschieht</translation>
    </message>
    <message>
        <source>Only GLR forks.</source>
        <translation>Nur GLR verzweigt.</translation>
    </message>
    <message>
        <source>Forks: %L1. Merges: %L2. Stacks that end: %L3.</source>
        <translation>Verzweigungen: %L1. Zusammenführungen: %L2. Endende Stapel: %L3.</translation>
    </message>
    <message>
        <source>%1 The first %2 are listed.</source>
        <translation>%1 Die ersten %2 sind aufgeführt.</translation>
    </message>
</context>
<context>
    <name>pw::GrammarOptions</name>
    <message>
        <source>&amp;Algorithm</source>
        <translation>A&amp;lgorithmus</translation>
    </message>
    <message>
        <source>&amp;Start rule</source>
        <translation>&amp;Startregel</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Lookahead</translation>
    </message>
    <message>
        <source>The most tokens that a decision may look at</source>
        <translation>Wie viele Token eine Entscheidung höchstens ansehen darf</translation>
    </message>
    <message>
        <source>k ≤ </source>
        <translation>k ≤ </translation>
    </message>
    <message>
        <source>Default k</source>
        <translation>Standard-k</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>Backtracking</translation>
    </message>
    <message>
        <source>Under LL, try alternatives in turn where lookahead does not decide</source>
        <translation>Bei LL Alternativen der Reihe nach versuchen, wo der Lookahead nicht entscheidet</translation>
    </message>
    <message>
        <source>%1, default</source>
        <translation>%1, Standard</translation>
    </message>
</context>
<context>
    <name>pw::GrammarPanel</name>
    <message>
        <source>Grammar</source>
        <translation>Grammatik</translation>
    </message>
    <message>
        <source>Lexer</source>
        <translation>Lexer</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Grammar files</source>
        <translation>Grammatikdateien</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Verwenden</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>C&amp;omplete Name</source>
        <translation>&amp;Namen vervollständigen</translation>
    </message>
    <message>
        <source>Go to S&amp;ymbol…</source>
        <translation>Gehe zu S&amp;ymbol…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Gehe zur &amp;Definition</translation>
    </message>
    <message>
        <source>Find &amp;Uses…</source>
        <translation>Ver&amp;wendungen suchen…</translation>
    </message>
    <message>
        <source>Show &amp;FIRST and FOLLOW</source>
        <translation>&amp;FIRST und FOLLOW anzeigen</translation>
    </message>
    <message>
        <source>Rena&amp;me Symbol…</source>
        <translation>Sym&amp;bol umbenennen…</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>Zu&amp;rück</translation>
    </message>
    <message>
        <source>Ans&amp;wer for Lexer Rule…</source>
        <translation>Antwort für Le&amp;xer-Regel…</translation>
    </message>
    <message>
        <source>The lexer %1 lies beside this grammar.</source>
        <translation>Neben dieser Grammatik liegt der Lexer %1.</translation>
    </message>
</context>
<context>
    <name>pw::InputPanel</name>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Copy Term</source>
        <translation>Term kopieren</translation>
    </message>
    <message>
        <source>Type something to parse</source>
        <translation>Text zum Parsen eingeben</translation>
    </message>
    <message>
        <source>The shaped term</source>
        <translation>Der geformte Term</translation>
    </message>
    <message>
        <source>The input as it is parsed</source>
        <translation>Die Eingabe, wie sie geparst wird</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Repair Errors and &amp;Go On</source>
        <translation>&amp;Fehler reparieren und fortfahren</translation>
    </message>
    <message>
        <source>Input Is a Token &amp;List</source>
        <translation>Eingabe ist eine Token&amp;liste</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Paste Token List or &amp;yydebug Log</source>
        <translation>Tokenliste oder &amp;yydebug-Protokoll einfügen</translation>
    </message>
    <message>
        <source>Step Through It</source>
        <translation>Schrittweise durchgehen</translation>
    </message>
    <message>
        <source>Type the names of tokens, or paste a yydebug log</source>
        <translation>Tokennamen eingeben oder ein yydebug-Protokoll einfügen</translation>
    </message>
    <message>
        <source>This looks like a yydebug log.</source>
        <translation>Das sieht wie ein yydebug-Protokoll aus.</translation>
    </message>
    <message>
        <source>Toggle Breakpoint in the &amp;Input</source>
        <translation>Haltepunkt in der E&amp;ingabe umschalten</translation>
    </message>
    <message>
        <source>%1 (large, so read-only)</source>
        <translation>%1 (groß, daher schreibgeschützt)</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 von %3)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>pw::JobRunner</name>
    <message>
        <source>Graphviz could not lay out the graph.</source>
        <translation>Graphviz konnte den Graphen nicht anordnen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>pw::KeptTests</name>
    <message>
        <source>An input of more than %1 MiB is not made into a test.</source>
        <translation>Aus einer Eingabe von mehr als %1 MiB wird kein Test erstellt.</translation>
    </message>
    <message>
        <source>No test was added, as the grammar cannot be run.</source>
        <translation>Es wurde kein Test hinzugefügt, da die Grammatik nicht lauffähig ist.</translation>
    </message>
    <message>
        <source>No input was found that reaches another production.</source>
        <translation>Es wurde keine Eingabe gefunden, die eine weitere Produktion erreicht.</translation>
    </message>
</context>
<context>
    <name>pw::LayoutKeeper</name>
    <message>
        <source>%1 Layout</source>
        <translation>Layout „%1“</translation>
    </message>
</context>
<context>
    <name>pw::LessonBar</name>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Show &amp;Me</source>
        <translation>Vor&amp;machen</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, Schritt %2 von %3</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Sie sind dran.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>&amp;Nächste Lektion</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>&amp;Fertig</translation>
    </message>
</context>
<context>
    <name>pw::LexerPanel</name>
    <message>
        <source>Lexer</source>
        <translation>Lexer</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Kandidat</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The states of the lexer&apos;s automaton</source>
        <translation>Die Zustände des Lexer-Automaten</translation>
    </message>
    <message>
        <source>&amp;Why This Token?</source>
        <translation>&amp;Warum dieses Token?</translation>
    </message>
    <message>
        <source>The input is a list of tokens, so no lexer runs.</source>
        <translation>Die Eingabe ist eine Tokenliste, daher läuft kein Lexer.</translation>
    </message>
    <message>
        <source>No token was read here. Click one in the input, or step to one.</source>
        <translation>Hier wurde kein Token gelesen. Klicken Sie in der Eingabe auf eines, oder gehen Sie schrittweise zu einem.</translation>
    </message>
    <message>
        <source>alive, and matches the text so far</source>
        <translation>noch möglich, passt auf den bisherigen Text</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>noch möglich</translation>
    </message>
    <message>
        <source>In state %1. Candidates still alive: %2.</source>
        <translation>In Zustand %1. Noch mögliche Kandidaten: %2.</translation>
    </message>
</context>
<context>
    <name>pw::MainWindow</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>Ungespeicherte Arbeit ginge bei einem Absturz verloren: %1</translation>
    </message>
</context>
<context>
    <name>pw::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Seite des Handbuchs</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Auf dieser Seite suchen</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>pw::Menus</name>
    <message>
        <source>&amp;Run</source>
        <translation>A&amp;usführen</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New Grammar</source>
        <translation>&amp;Neue Grammatik</translation>
    </message>
    <message>
        <source>New Grammar in &amp;Format</source>
        <translation>Neue Grammatik im &amp;Format</translation>
    </message>
    <message>
        <source>&amp;Open Grammar…</source>
        <translation>&amp;Grammatik öffnen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>&amp;Beispiele</translation>
    </message>
    <message>
        <source>Exer&amp;cises</source>
        <translation>Üb&amp;ungen</translation>
    </message>
    <message>
        <source>&amp;New from This Grammar…</source>
        <translation>&amp;Neu aus dieser Grammatik…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Beispiel</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>S&amp;peichern unter…</translation>
    </message>
    <message>
        <source>Save in Ano&amp;ther Format</source>
        <translation>In &amp;anderem Format speichern</translation>
    </message>
    <message>
        <source>&amp;Handouts</source>
        <translation>&amp;Handouts</translation>
    </message>
    <message>
        <source>&amp;Export Parser…</source>
        <translation>Pa&amp;rser exportieren…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>Erneu&amp;t exportieren</translation>
    </message>
    <message>
        <source>&amp;Close Grammar</source>
        <translation>Grammatik s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Been&amp;den</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>&amp;Eingaben</translation>
    </message>
    <message>
        <source>&amp;Open Input…</source>
        <translation>Eingabe ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;New Input</source>
        <translation>&amp;Neue Eingabe</translation>
    </message>
    <message>
        <source>&amp;Save Input As…</source>
        <translation>Eingabe &amp;speichern unter…</translation>
    </message>
    <message>
        <source>Open &amp;Lexer…</source>
        <translation>&amp;Lexer öffnen…</translation>
    </message>
    <message>
        <source>Close Le&amp;xer</source>
        <translation>Le&amp;xer schließen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation>Ko&amp;pieren als</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Wei&amp;tersuchen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rü&amp;ckwärts suchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Gehe zu &amp;Zeile…</translation>
    </message>
    <message>
        <source>Go to Matching &amp;Bracket</source>
        <translation>Zur passen&amp;den Klammer</translation>
    </message>
    <message>
        <source>To&amp;ggle Comment</source>
        <translation>K&amp;ommentar umschalten</translation>
    </message>
    <message>
        <source>Transfor&amp;m</source>
        <translation>U&amp;mformen</translation>
    </message>
    <message>
        <source>Fol&amp;ding</source>
        <translation>&amp;Faltung</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Einklappen</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Ausklappen</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>A&amp;lle einklappen</translation>
    </message>
    <message>
        <source>Unfold A&amp;ll</source>
        <translation>Alle a&amp;usklappen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>&amp;Befehlspalette…</translation>
    </message>
    <message>
        <source>&amp;Show Panel</source>
        <translation>Bereich &amp;anzeigen</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Panel</source>
        <translation>Bereich &amp;maximieren oder wiederherstellen</translation>
    </message>
    <message>
        <source>Close &amp;Panel</source>
        <translation>Bereich &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Layout zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>Next &amp;Panel</source>
        <translation>Nächster &amp;Bereich</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>Vorheriger Bereich</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>Nächster &amp;Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Willkommen</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;About Parsewright</source>
        <translation>Über &amp;Parsewright</translation>
    </message>
    <message>
        <source>About Parsewright</source>
        <translation>Über Parsewright</translation>
    </message>
    <message>
        <source>Parsewright %1
A workbench for grammars.

It is under the MIT licence. The parsers that it exports are yours.</source>
        <translation>Parsewright %1
Eine Werkbank für Grammatiken.

Es steht unter der MIT-Lizenz. Die exportierten Parser gehören Ihnen.</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Liste leeren</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Befehl eingeben</translation>
    </message>
</context>
<context>
    <name>pw::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>%L1 insgesamt</translation>
    </message>
    <message>
        <source>The first %L1</source>
        <translation>Die ersten %L1</translation>
    </message>
</context>
<context>
    <name>pw::OutlineModel</name>
    <message>
        <source>[%L1 to %L2]</source>
        <translation>[%L1 bis %L2]</translation>
    </message>
    <message>
        <source>%1 (%2 nested)</source>
        <translation>%1 (%2 verschachtelt)</translation>
    </message>
    <message>
        <source>%1 (built earlier)</source>
        <translation>%1 (zuvor aufgebaut)</translation>
    </message>
</context>
<context>
    <name>pw::OutlinePanel</name>
    <message>
        <source>Tree Outline</source>
        <translation>Baumgliederung</translation>
    </message>
    <message>
        <source>Readings side by side</source>
        <translation>Lesarten nebeneinander</translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation>Art des Baums</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Konkret</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Geformt</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Wird geparst…</translation>
    </message>
    <message>
        <source>The input&apos;s tree appears here once the grammar can run.</source>
        <translation>Der Baum der Eingabe erscheint hier, sobald die Grammatik lauffähig ist.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lesart %1</translation>
    </message>
    <message>
        <source>A stretch of the input is ambiguous.</source>
        <translation>Ein Abschnitt der Eingabe ist mehrdeutig.</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>Es wurde noch nichts aufgebaut.</translation>
    </message>
    <message>
        <source>The input has errors: this is its tree once they are got past.</source>
        <translation>Die Eingabe hat Fehler: Dies ist ihr Baum nach der Fehlerbehandlung.</translation>
    </message>
    <message>
        <source>The input has an error: these are the pieces built.</source>
        <translation>Die Eingabe hat einen Fehler: Dies sind die aufgebauten Teile.</translation>
    </message>
</context>
<context>
    <name>pw::OutlineView</name>
    <message>
        <source>Tree Outline</source>
        <translation>Baumgliederung</translation>
    </message>
</context>
<context>
    <name>pw::Panel</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Einpassen</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>This is from the last version of the grammar that worked.</source>
        <translation>Dies stammt aus der letzten funktionierenden Version der Grammatik.</translation>
    </message>
</context>
<context>
    <name>pw::PanelDock</name>
    <message>
        <source>Close %1</source>
        <translation>%1 schließen</translation>
    </message>
</context>
<context>
    <name>pw::PathBar</name>
    <message>
        <source>The path from the start</source>
        <translation>Der Pfad vom Start</translation>
    </message>
    <message>
        <source>From the start:</source>
        <translation>Vom Start:</translation>
    </message>
</context>
<context>
    <name>pw::Picker</name>
    <message>
        <source>State %1</source>
        <translation>Zustand %1</translation>
    </message>
</context>
<context>
    <name>pw::Playback</name>
    <message>
        <source>There are no more forks that way.</source>
        <translation>In dieser Richtung gibt es keine weiteren Verzweigungen.</translation>
    </message>
    <message>
        <source>The run ends before it reaches the cursor.</source>
        <translation>Der Lauf endet, bevor er den Cursor erreicht.</translation>
    </message>
    <message>
        <source>The input has no error.</source>
        <translation>Die Eingabe hat keinen Fehler.</translation>
    </message>
</context>
<context>
    <name>pw::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>Zum A&amp;nfang</translation>
    </message>
    <message>
        <source>Run Bac&amp;k to a Breakpoint</source>
        <translation>Zurüc&amp;k bis zum Haltepunkt</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>&amp;Run to a Breakpoint</source>
        <translation>&amp;Bis zum Haltepunkt</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>Zum &amp;Ende</translation>
    </message>
    <message>
        <source>Step &amp;Over a Rule</source>
        <translation>&amp;Regel überspringen</translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Rule</source>
        <translation>Regel verla&amp;ssen</translation>
    </message>
    <message>
        <source>Step Back O&amp;ver a Rule</source>
        <translation>Regel rückwärts übers&amp;pringen</translation>
    </message>
    <message>
        <source>Step Back Ou&amp;t of the Rule</source>
        <translation>Regel rückwär&amp;ts verlassen</translation>
    </message>
    <message>
        <source>Run to the &amp;Cursor</source>
        <translation>Bis zum &amp;Cursor</translation>
    </message>
    <message>
        <source>&amp;Jump to the Error</source>
        <translation>Zu&amp;m Fehler springen</translation>
    </message>
    <message>
        <source>&amp;Next Fork or Merge</source>
        <translation>Nächste Verzwei&amp;gung oder Zusammenführung</translation>
    </message>
    <message>
        <source>Previous Fork or &amp;Merge</source>
        <translation>V&amp;orherige Verzweigung oder Zusammenführung</translation>
    </message>
    <message>
        <source>What the controls play</source>
        <translation>Was die Steuerung abspielt</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>Der Lauf</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>How far Step and Play go at a time</source>
        <translation>Wie weit „Schritt“ und „Abspielen“ jeweils gehen</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>Pro Ereignis</translation>
    </message>
    <message>
        <source>By character</source>
        <translation>Pro Zeichen</translation>
    </message>
    <message>
        <source>By token</source>
        <translation>Pro Token</translation>
    </message>
    <message>
        <source>By parser action</source>
        <translation>Pro Parseraktion</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Steps per second</source>
        <translation>Schritte pro Sekunde</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 Schritte/s</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 Schritt/s</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Schritt %L1 von %L2</translation>
    </message>
    <message>
        <source>Play, or step forward, to begin.</source>
        <translation>Beginnen Sie mit „Abspielen“ oder „Schritt vor“.</translation>
    </message>
    <message>
        <source>What a step adds is bold, and what it rests on has a dotted frame.</source>
        <translation>Was ein Schritt hinzufügt, ist fett; worauf er beruht, ist gepunktet umrahmt.</translation>
    </message>
    <message>
        <source>Running there…</source>
        <translation>Lauf bis dorthin…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>P&amp;ause</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
</context>
<context>
    <name>pw::Presentation</name>
    <message>
        <source>Presen&amp;tation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
</context>
<context>
    <name>pw::ProblemsModel</name>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>No problems in the grammar</source>
        <translation>Keine Probleme in der Grammatik</translation>
    </message>
    <message>
        <source>Explain Conflicts</source>
        <translation>Konflikte erklären</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Antworten…</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
    <message>
        <source>Apply Fi&amp;x</source>
        <translation>Korrektur an&amp;wenden</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>&amp;Nächstes Problem</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>&amp;Vorheriges Problem</translation>
    </message>
    <message>
        <source>Apply Fix (%1)</source>
        <translation>Korrektur anwenden (%1)</translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”</source>
        <translation>„%1“ durch „%2“ ersetzen</translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation>„%1“ einfügen</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
</context>
<context>
    <name>pw::ProfilePanel</name>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Aufrufe</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Rücksetzungen</translation>
    </message>
    <message>
        <source>Wasted by it</source>
        <translation>Durch sie vergeudet</translation>
    </message>
    <message>
        <source>Wasted in it</source>
        <translation>In ihr vergeudet</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Its own, without those of the rules inside it</source>
        <translation>Ihre eigenen, ohne die der Regeln in ihr</translation>
    </message>
    <message>
        <source>Steps, of any rule, that its backtracks gave up</source>
        <translation>Schritte beliebiger Regeln, die ihre Rücksetzungen verworfen haben</translation>
    </message>
    <message>
        <source>Its own steps that some backtrack gave up</source>
        <translation>Ihre eigenen Schritte, die eine Rücksetzung verworfen hat</translation>
    </message>
    <message>
        <source>Steps: %L1</source>
        <translation>Schritte: %L1</translation>
    </message>
    <message>
        <source>Steps: %L1. Backtracking gave up %L2 (%L3%).</source>
        <translation>Schritte: %L1. Durch Backtracking verworfen: %L2 (%L3%).</translation>
    </message>
</context>
<context>
    <name>pw::ProgramView</name>
    <message>
        <source>Flow graph of a rule</source>
        <translation>Flussgraph einer Regel</translation>
    </message>
    <message>
        <source>Go to rule</source>
        <translation>Gehe zu Regel</translation>
    </message>
</context>
<context>
    <name>pw::QuestionView</name>
    <message>
        <source>Given</source>
        <translation>Gegeben</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Ihre Antwort</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Rückmeldung</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>H&amp;inweis</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>&amp;Lösung anzeigen</translation>
    </message>
    <message>
        <source>The hints come first.</source>
        <translation>Zuerst kommen die Hinweise.</translation>
    </message>
    <message>
        <source>There is no answer to check yet.</source>
        <translation>Es gibt noch keine Antwort zu prüfen.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht.</translation>
    </message>
    <message>
        <source>This would earn %1% of the points.</source>
        <translation>Das ergäbe %1% der Punkte.</translation>
    </message>
    <message>
        <source>Mistakes not shown: %1</source>
        <translation>Nicht angezeigte Fehler: %1</translation>
    </message>
    <message>
        <source>Go over your answer once more with that in mind.</source>
        <translation>Gehen Sie Ihre Antwort damit noch einmal durch.</translation>
    </message>
    <message>
        <source>Write a rule for the shortest string, and check it.</source>
        <translation>Schreiben Sie eine Regel für das kürzeste Wort, und prüfen Sie sie.</translation>
    </message>
    <message>
        <source>Nothing is missing or extra.</source>
        <translation>Nichts fehlt, nichts ist zu viel.</translation>
    </message>
    <message>
        <source>Hint %1 of %2.</source>
        <translation>Hinweis %1 von %2.</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>Bis hierher richtig.</translation>
    </message>
</context>
<context>
    <name>pw::ReadingView</name>
    <message>
        <source>Try</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation>Als Test behalten</translation>
    </message>
    <message>
        <source>Tree of the reading</source>
        <translation>Baum der Lesart</translation>
    </message>
    <message>
        <source>Put this example in the input, and stop the run at the conflict</source>
        <translation>Dieses Beispiel in die Eingabe übernehmen und den Lauf beim Konflikt anhalten</translation>
    </message>
    <message>
        <source>Keep this example as a test of what the parser now makes of it</source>
        <translation>Dieses Beispiel als Test dafür behalten, was der Parser jetzt daraus macht</translation>
    </message>
    <message>
        <source>%1 (the parser&apos;s choice)</source>
        <translation>%1 (Wahl des Parsers)</translation>
    </message>
</context>
<context>
    <name>pw::RewritesPanel</name>
    <message>
        <source>It does fire, on %1.</source>
        <translation>Sie feuert doch, bei %1.</translation>
    </message>
    <message>
        <source>The pattern %1 does not match %2.</source>
        <translation>Das Muster %1 passt nicht auf %2.</translation>
    </message>
    <message>
        <source>The pattern&apos;s part %1 does not match %2.
By then the node is %3.</source>
        <translation>Der Teil %1 des Musters passt nicht auf %2.
Der Knoten ist zu diesem Zeitpunkt %3.</translation>
    </message>
    <message>
        <source>The pattern matches %1, but the guard %2 is false.</source>
        <translation>Das Muster passt auf %1, aber die Bedingung %2 ist falsch.</translation>
    </message>
    <message>
        <source>It is not tried, because the earlier rule %1 fires on %2.</source>
        <translation>Sie wird nicht versucht, weil die frühere Regel %1 bei %2 feuert.</translation>
    </message>
    <message>
        <source>It is not tried: a rule replaces this node on the way down, or the pass stops before it.</source>
        <translation>Sie wird nicht versucht: Eine Regel ersetzt diesen Knoten auf dem Weg nach unten, oder der Durchlauf endet vorher.</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Ersetzungen</translation>
    </message>
    <message>
        <source>Tree before</source>
        <translation>Baum vorher</translation>
    </message>
    <message>
        <source>Tree after</source>
        <translation>Baum nachher</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>This is from the last version of the rules that had no errors.</source>
        <translation>Dies stammt aus der letzten fehlerfreien Version der Regeln.</translation>
    </message>
    <message>
        <source>Rule to ask about</source>
        <translation>Zu untersuchende Regel</translation>
    </message>
    <message>
        <source>Why did this rule not fire here?</source>
        <translation>Warum hat diese Regel hier nicht gefeuert?</translation>
    </message>
    <message>
        <source>The rules have errors.</source>
        <translation>Die Regeln haben Fehler.</translation>
    </message>
    <message>
        <source>Write a pass in the Rules panel to see it rewrite the input&apos;s tree.</source>
        <translation>Schreiben Sie im Bereich „Regeln“ einen Durchlauf, um zu sehen, wie er den Baum der Eingabe umschreibt.</translation>
    </message>
    <message>
        <source>The passes run once the input has no errors.</source>
        <translation>Die Durchläufe starten, sobald die Eingabe fehlerfrei ist.</translation>
    </message>
    <message>
        <source>The rules stop with an error: %1</source>
        <translation>Die Regeln brechen mit einem Fehler ab: %1</translation>
    </message>
    <message>
        <source>Before the pass</source>
        <translation>Vor dem Durchlauf</translation>
    </message>
    <message>
        <source>After the pass</source>
        <translation>Nach dem Durchlauf</translation>
    </message>
    <message>
        <source>Firings: %L1. What changes has a heavy outline. Pick a node on the left to ask why a rule did not fire on it.</source>
        <translation>Gefeuert: %L1-mal. Was sich ändert, ist dick umrandet. Wählen Sie links einen Knoten, um zu fragen, warum eine Regel dort nicht gefeuert hat.</translation>
    </message>
    <message>
        <source>Before firing %L1</source>
        <translation>Vor dem %L1. Feuern</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>Danach</translation>
    </message>
    <message>
        <source>The pattern binds nothing.</source>
        <translation>Das Muster bindet nichts.</translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation>Danach: %1</translation>
    </message>
</context>
<context>
    <name>pw::Rewriting</name>
    <message>
        <source>The rules stop with an error: %1</source>
        <translation>Die Regeln brechen mit einem Fehler ab: %1</translation>
    </message>
    <message>
        <source>The passes have ended.</source>
        <translation>Die Durchläufe sind beendet.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 matches %3 and leaves it as it is.</source>
        <translation>Im Durchlauf %1 passt die Regel %2 auf %3 und ändert nichts daran.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 matches %3. It is the last to fire before the error.</source>
        <translation>Im Durchlauf %1 passt die Regel %2 auf %3. Sie feuert als letzte vor dem Fehler.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 deletes %3.</source>
        <translation>Im Durchlauf %1 löscht die Regel %2 den Knoten %3.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 puts several trees in the place of %3.</source>
        <translation>Im Durchlauf %1 setzt die Regel %2 mehrere Bäume an die Stelle von %3.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 rewrites %3 to %4.</source>
        <translation>Im Durchlauf %1 ersetzt die Regel %2 den Knoten %3 durch %4.</translation>
    </message>
</context>
<context>
    <name>pw::RulesPanel</name>
    <message>
        <source>The rules have errors.</source>
        <translation>Die Regeln haben Fehler.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>FOLD rules</source>
        <translation>FOLD-Regeln</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
    <message>
        <source>Write FOLD rules here to rewrite the input&apos;s tree, such as:

%1</source>
        <translation>Schreiben Sie hier FOLD-Regeln, die den Baum der Eingabe umschreiben, etwa:

%1</translation>
    </message>
    <message>
        <source>Problems of the rules</source>
        <translation>Probleme der Regeln</translation>
    </message>
    <message>
        <source>Open FOLD R&amp;ules…</source>
        <translation>F&amp;OLD-Regeln öffnen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Toggle Breakpoint on a FOLD Rule</source>
        <translation>Haltepunkt auf einer FOLD-Regel umschalten</translation>
    </message>
    <message>
        <source>Call a FOLD Function</source>
        <translation>FOLD-Funktion aufrufen</translation>
    </message>
    <message>
        <source>Expression to evaluate</source>
        <translation>Auszuwertender Ausdruck</translation>
    </message>
    <message>
        <source>Call a function…</source>
        <translation>Funktion aufrufen…</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Sein Wert</translation>
    </message>
    <message>
        <source>In the input:</source>
        <translation>In der Eingabe:</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
</context>
<context>
    <name>pw::StackModel</name>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>%1 (on trial)</source>
        <translation>%1 (probeweise)</translation>
    </message>
</context>
<context>
    <name>pw::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>Stapel, oberstes Element zuerst</translation>
    </message>
    <message>
        <source>lookahead %1</source>
        <translation>Lookahead %1</translation>
    </message>
</context>
<context>
    <name>pw::Stage</name>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Save as a PDF with a page for each step</source>
        <translation>Als PDF mit einer Seite pro Schritt speichern</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>pw::StateModel</name>
    <message>
        <source>Item or symbol</source>
        <translation>Item oder Symbol</translation>
    </message>
    <message>
        <source>Lookahead or action</source>
        <translation>Lookahead oder Aktion</translation>
    </message>
    <message>
        <source>the parser shifts</source>
        <translation>der Parser schiebt</translation>
    </message>
    <message>
        <source>the parser reduces %1</source>
        <translation>der Parser reduziert %1</translation>
    </message>
    <message>
        <source>the parser reports an error</source>
        <translation>der Parser meldet einen Fehler</translation>
    </message>
    <message>
        <source>no shift: precedence rules it out</source>
        <translation>kein Shift: Die Präzedenz schließt es aus</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>akzeptieren</translation>
    </message>
    <message>
        <source>shift, and go to state %1</source>
        <translation>schieben und zu Zustand %1 gehen</translation>
    </message>
    <message>
        <source>go to state %1</source>
        <translation>zu Zustand %1 gehen</translation>
    </message>
</context>
<context>
    <name>pw::SymbolCommands</name>
    <message>
        <source>Mend the grammar&apos;s errors first: a use may lie in text that cannot be read.</source>
        <translation>Beheben Sie zuerst die Fehler der Grammatik: Eine Verwendung könnte in nicht lesbarem Text stehen.</translation>
    </message>
    <message>
        <source>A literal has no name to change.</source>
        <translation>Ein Literal hat keinen Namen, der sich ändern ließe.</translation>
    </message>
    <message>
        <source>The grammar already has a symbol named “%1”.</source>
        <translation>Die Grammatik hat schon ein Symbol namens „%1“.</translation>
    </message>
    <message>
        <source>With the name “%1”, the grammar would not read as it does now.</source>
        <translation>Mit dem Namen „%1“ würde die Grammatik anders gelesen als jetzt.</translation>
    </message>
    <message>
        <source>Go to a rule or token</source>
        <translation>Gehe zu Regel oder Token</translation>
    </message>
    <message>
        <source>definition, %1</source>
        <translation>Definition, %1</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>Verwendungen von %1</translation>
    </message>
    <message>
        <source>Rename Symbol</source>
        <translation>Symbol umbenennen</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Neuer Name:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>The grammar changed meanwhile, so nothing was renamed.</source>
        <translation>Die Grammatik hat sich inzwischen geändert, daher wurde nichts umbenannt.</translation>
    </message>
    <message>
        <source>Put the cursor on a rule or a token first.</source>
        <translation>Setzen Sie zuerst den Cursor auf eine Regel oder ein Token.</translation>
    </message>
</context>
<context>
    <name>pw::SymbolsPanel</name>
    <message>
        <source>Symbols</source>
        <translation>Symbole</translation>
    </message>
    <message>
        <source>Rules and tokens</source>
        <translation>Regeln und Token</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the symbols</source>
        <translation>Symbole filtern</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
</context>
<context>
    <name>pw::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Filter columns</source>
        <translation>Spalten filtern</translation>
    </message>
    <message>
        <source>Only conflicts</source>
        <translation>Nur Konflikte</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>Art der Tabelle</translation>
    </message>
    <message>
        <source>FIRST and FOLLOW</source>
        <translation>FIRST und FOLLOW</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validieren</translation>
    </message>
    <message>
        <source>Check the table that is run against the grammar&apos;s productions</source>
        <translation>Die ausgeführte Tabelle gegen die Produktionen der Grammatik prüfen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Vorhersagen</translation>
    </message>
    <message>
        <source>Action and goto</source>
        <translation>Aktion und Goto</translation>
    </message>
    <message>
        <source>Filter rules</source>
        <translation>Regeln filtern</translation>
    </message>
    <message>
        <source>Filter states, as in 0 4 7</source>
        <translation>Zustände filtern, z. B. 0 4 7</translation>
    </message>
    <message>
        <source>Filter tokens</source>
        <translation>Token filtern</translation>
    </message>
    <message>
        <source>Filter symbols</source>
        <translation>Symbole filtern</translation>
    </message>
    <message>
        <source>The tables appear here once the grammar can run.</source>
        <translation>Die Tabellen erscheinen hier, sobald die Grammatik lauffähig ist.</translation>
    </message>
    <message>
        <source>Rows: %L1 of %L2. Columns: %L3 of %L4.</source>
        <translation>Zeilen: %L1 von %L2. Spalten: %L3 von %L4.</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>Wird validiert…</translation>
    </message>
</context>
<context>
    <name>pw::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Results of the tests</source>
        <translation>Ergebnisse der Tests</translation>
    </message>
    <message>
        <source>Accept Output</source>
        <translation>Ausgabe übernehmen</translation>
    </message>
    <message>
        <source>Open in Timeline</source>
        <translation>In der Zeitleiste öffnen</translation>
    </message>
    <message>
        <source>No tests yet. Keep Input makes one of the current input, and Generate one for each production.</source>
        <translation>Noch keine Tests. „Eingabe behalten“ erstellt einen aus der aktuellen Eingabe, „Erzeugen“ einen für jede Produktion.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Name Them</source>
        <translation>Dateien eintragen</translation>
    </message>
    <message>
        <source>Keep Input as a Test</source>
        <translation>Eingabe als Test behalten</translation>
    </message>
    <message>
        <source>Keep Input</source>
        <translation>Eingabe behalten</translation>
    </message>
    <message>
        <source>Generate Tests for Untested Productions</source>
        <translation>Tests für ungetestete Produktionen erzeugen</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Erzeugen</translation>
    </message>
    <message>
        <source>Accept the Output of All Tests</source>
        <translation>Ausgabe aller Tests übernehmen</translation>
    </message>
    <message>
        <source>Mark What No Test Reaches</source>
        <translation>Markieren, was kein Test erreicht</translation>
    </message>
    <message>
        <source>Open Tests…</source>
        <translation>Tests öffnen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Why the test fails</source>
        <translation>Warum der Test fehlschlägt</translation>
    </message>
    <message>
        <source>Rewrite what this test expects, so that it passes</source>
        <translation>Die Erwartung dieses Tests so ändern, dass er besteht</translation>
    </message>
    <message>
        <source>Put this test&apos;s input in the Input panel, and go to where it differs</source>
        <translation>Die Eingabe dieses Tests in den Bereich „Eingabe“ übernehmen und zur Abweichung gehen</translation>
    </message>
    <message>
        <source>The tests run here on the open files, but do not name them.</source>
        <translation>Die Tests laufen hier mit den geöffneten Dateien, nennen diese aber nicht.</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>%1 von %2 bestanden</translation>
    </message>
    <message>
        <source>%1 of %2 productions</source>
        <translation>%1 von %2 Produktionen</translation>
    </message>
    <message>
        <source>%1 of %2 rules</source>
        <translation>%1 von %2 Regeln</translation>
    </message>
    <message>
        <source>The test passes.</source>
        <translation>Der Test ist bestanden.</translation>
    </message>
    <message>
        <source>The test was not run: it, or a file that it needs, has an error.</source>
        <translation>Der Test wurde nicht ausgeführt: Er oder eine benötigte Datei hat einen Fehler.</translation>
    </message>
</context>
<context>
    <name>pw::TextPane</name>
    <message>
        <source>Go to Line</source>
        <translation>Gehe zu Zeile</translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation>&amp;Zeile:</translation>
    </message>
</context>
<context>
    <name>pw::TokensPanel</name>
    <message>
        <source>Place</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Wird geparst…</translation>
    </message>
    <message>
        <source>The input&apos;s tokens appear here once the grammar can run.</source>
        <translation>Die Token der Eingabe erscheinen hier, sobald die Grammatik lauffähig ist.</translation>
    </message>
    <message>
        <source>Tokens before the error: %L1</source>
        <translation>Token vor dem Fehler: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1</source>
        <translation>Token: %L1</translation>
    </message>
</context>
<context>
    <name>pw::TransformDialog</name>
    <message>
        <source>Remove Left Recursion</source>
        <translation>Linksrekursion entfernen</translation>
    </message>
    <message>
        <source>Left-Factor</source>
        <translation>Linksfaktorisieren</translation>
    </message>
    <message>
        <source>Remove Useless Symbols</source>
        <translation>Nutzlose Symbole entfernen</translation>
    </message>
    <message>
        <source>Remove Empty Rules</source>
        <translation>Leere Regeln entfernen</translation>
    </message>
    <message>
        <source>Remove Unit Rules</source>
        <translation>Kettenregeln entfernen</translation>
    </message>
    <message>
        <source>Expand EBNF</source>
        <translation>EBNF auflösen</translation>
    </message>
    <message>
        <source>Turn Precedence into Layers</source>
        <translation>Präzedenz in Ebenen umwandeln</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Zeile %L1</translation>
    </message>
    <message>
        <source>Only the first %L1 lines are shown.</source>
        <translation>Nur die ersten %L1 Zeilen werden angezeigt.</translation>
    </message>
    <message>
        <source>What is lost</source>
        <translation>Was verloren geht</translation>
    </message>
    <message>
        <source>Transform %1</source>
        <translation>%1 umformen</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>Umformung</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Anwenden</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>This cannot be done.</source>
        <translation>Das ist nicht möglich.</translation>
    </message>
    <message>
        <source>Now: %1
Afterwards: %2</source>
        <translation>Jetzt: %1
Danach: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Und %L1 weitere.</translation>
    </message>
</context>
<context>
    <name>pw::TreePanel</name>
    <message>
        <source>put in</source>
        <translation>eingefügt</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Parse tree</source>
        <translation>Syntaxbaum</translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation>Art des Baums</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Konkret</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Geformt</translation>
    </message>
    <message>
        <source>One reading of several. Tree Outline has them side by side.</source>
        <translation>Eine von mehreren Lesarten. Die Baumgliederung zeigt sie nebeneinander.</translation>
    </message>
    <message>
        <source>The input has errors, and this tree goes on past them.</source>
        <translation>Die Eingabe hat Fehler, und dieser Baum geht über sie hinweg.</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Wird geparst…</translation>
    </message>
    <message>
        <source>The input&apos;s tree appears here once the grammar can run.</source>
        <translation>Der Baum der Eingabe erscheint hier, sobald die Grammatik lauffähig ist.</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>Es wurde noch nichts aufgebaut.</translation>
    </message>
</context>
<context>
    <name>pw::Tryout</name>
    <message>
        <source>The input now runs by itself. Take an action to bring the example back.</source>
        <translation>Die Eingabe läuft jetzt von selbst. Wählen Sie eine Aktion, um das Beispiel zurückzuholen.</translation>
    </message>
    <message>
        <source>A syntax error follows: %1</source>
        <translation>Es folgt ein Syntaxfehler: %1</translation>
    </message>
    <message>
        <source>The input is accepted, as %1</source>
        <translation>Die Eingabe wird akzeptiert, als %1</translation>
    </message>
    <message>
        <source>The parser stands at the dot. Take an action, and the run goes on that way.</source>
        <translation>Der Parser steht am Punkt. Wählen Sie eine Aktion, und der Lauf geht damit weiter.</translation>
    </message>
    <message>
        <source>No text was found that the lexer turns into these tokens, so they are given to the parser as they are.</source>
        <translation>Es wurde kein Text gefunden, aus dem der Lexer diese Token macht, daher erhält der Parser sie direkt.</translation>
    </message>
    <message>
        <source>The parser was led here: left to itself, it takes another way at an earlier conflict.</source>
        <translation>Der Parser wurde hierher gelenkt: Von selbst nimmt er bei einem früheren Konflikt einen anderen Weg.</translation>
    </message>
</context>
<context>
    <name>pw::WelcomePage</name>
    <message>
        <source>Open Grammar…</source>
        <translation>Grammatik öffnen…</translation>
    </message>
    <message>
        <source>Open Exercise…</source>
        <translation>Übung öffnen…</translation>
    </message>
    <message>
        <source>Try a Sample Exercise</source>
        <translation>Beispielübung ausprobieren</translation>
    </message>
    <message>
        <source>Drop a grammar, lexer or input on the window to open it. %1 finds any command.</source>
        <translation>Ziehen Sie eine Grammatik, einen Lexer oder eine Eingabe zum Öffnen auf das Fenster. %1 findet jeden Befehl.</translation>
    </message>
    <message>
        <source>Write a grammar, see its automaton, step through a parse and export a parser.</source>
        <translation>Schreiben Sie eine Grammatik, sehen Sie ihren Automaten, verfolgen Sie eine Analyse Schritt für Schritt, und exportieren Sie einen Parser.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>New grammar</source>
        <translation>Neue Grammatik</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Grammars that you open show here.</source>
        <translation>Hier erscheinen die Grammatiken, die Sie öffnen.</translation>
    </message>
</context>
<context>
    <name>pw::WhyView</name>
    <message>
        <source>Kind of set</source>
        <translation>Art der Menge</translation>
    </message>
    <message>
        <source>Rule or item</source>
        <translation>Regel oder Item</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Gründe</translation>
    </message>
    <message>
        <source>FIRST of</source>
        <translation>FIRST von</translation>
    </message>
    <message>
        <source>FOLLOW of</source>
        <translation>FOLLOW von</translation>
    </message>
    <message>
        <source>Lookahead in</source>
        <translation>Lookahead in</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>state </source>
        <translation>Zustand </translation>
    </message>
    <message>
        <source>has</source>
        <translation>enthält</translation>
    </message>
    <message>
        <source>The set has no token.</source>
        <translation>Die Menge enthält kein Token.</translation>
    </message>
    <message>
        <source>The grammar has no such sets now.</source>
        <translation>Die Grammatik hat derzeit keine solchen Mengen.</translation>
    </message>
</context>
<context>
    <name>pw::Workspace</name>
    <message>
        <source>Main</source>
        <translation>Hauptleiste</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Parsewright ended before these changes were saved, and has recovered them.</source>
        <translation>Parsewright wurde beendet, bevor diese Änderungen gespeichert waren, und hat sie wiederhergestellt.</translation>
    </message>
</context>
<context>
    <name>pw::WorkspaceTabs</name>
    <message>
        <source>Open grammars</source>
        <translation>Geöffnete Grammatiken</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>Close Grammar</source>
        <translation>Grammatik schließen</translation>
    </message>
</context>
</TS>
