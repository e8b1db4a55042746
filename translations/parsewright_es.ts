<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context>
    <name>ActionTable</name>
    <message>
        <source>shift, and go to state %1: %2</source>
        <translation>desplazar e ir al estado %1: %2</translation>
    </message>
    <message>
        <source>go to state %1: %2</source>
        <translation>ir al estado %1: %2</translation>
    </message>
    <message>
        <source>accept the input</source>
        <translation>aceptar la entrada</translation>
    </message>
    <message>
        <source>reduce %1</source>
        <translation>reducir por %1</translation>
    </message>
    <message>
        <source>report an error</source>
        <translation>señalar un error</translation>
    </message>
    <message>
        <source>%1, by precedence</source>
        <translation>%1, por precedencia</translation>
    </message>
    <message>
        <source>the tokens after it decide</source>
        <translation>deciden los tokens siguientes</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>; o </translation>
    </message>
</context>
<context>
    <name>ActionTasks</name>
    <message>
        <source>The stack is “%1”, and the input “%2”.</source>
        <translation>La pila es «%1» y la entrada, «%2».</translation>
    </message>
    <message>
        <source>Action %1 is still to come.</source>
        <translation>Aún falta la acción %1.</translation>
    </message>
    <message>
        <source>Action %1, “%2”, is wrong.</source>
        <translation>La acción %1, «%2», es incorrecta.</translation>
    </message>
    <message>
        <source>Action %1 is one too many.</source>
        <translation>Sobra la acción %1.</translation>
    </message>
    <message>
        <source>The run ends with “%1”.</source>
        <translation>La ejecución termina con «%1».</translation>
    </message>
    <message>
        <source>%1 actions on %2</source>
        <translation>Acciones %1 con %2</translation>
    </message>
    <message>
        <source>What does the %1 parser do next? Give each action, until it accepts or finds an error.</source>
        <translation>¿Qué hace a continuación el analizador %1? Indique cada acción hasta que acepte o encuentre un error.</translation>
    </message>
    <message>
        <source>Stack: %1
Input: %2</source>
        <translation>Pila: %1
Entrada: %2</translation>
    </message>
    <message>
        <source>%1 is on top of the stack, and %2 is next.</source>
        <translation>%1 está en la cima de la pila y sigue %2.</translation>
    </message>
    <message>
        <source>%1 is both on top of the stack and next in the input.</source>
        <translation>%1 está en la cima de la pila y es también lo siguiente en la entrada.</translation>
    </message>
    <message>
        <source>With %1 on top of the stack, %2 cannot come next.</source>
        <translation>Con %1 en la cima de la pila, no puede seguir %2.</translation>
    </message>
    <message>
        <source>Only the symbol on top of the stack can be replaced.</source>
        <translation>Solo se puede sustituir el símbolo de la cima de la pila.</translation>
    </message>
    <message>
        <source>The state on top has the kernel %1.</source>
        <translation>El estado de la cima tiene el núcleo %1.</translation>
    </message>
    <message>
        <source>The state has no action on %1.</source>
        <translation>El estado no tiene ninguna acción con %1.</translation>
    </message>
    <message>
        <source>An action is shift, reduce and a production of the grammar, accept or error.</source>
        <translation>Una acción es shift, reduce con una producción de la gramática, accept o error.</translation>
    </message>
    <message>
        <source>It is in the table, but loses the conflict.</source>
        <translation>Está en la tabla, pero pierde el conflicto.</translation>
    </message>
    <message>
        <source>It leads to the state that you called %1 before.</source>
        <translation>Lleva al estado que usted llamó antes %1.</translation>
    </message>
    <message>
        <source>You called another state %1 before.</source>
        <translation>Antes usted llamó %1 a otro estado.</translation>
    </message>
    <message>
        <source>Write an action on each line: a production, match, accept or error. The top of the stack is at the left.</source>
        <translation>Escriba una acción por línea: una producción, match, accept o error. La cima de la pila está a la izquierda.</translation>
    </message>
    <message>
        <source>A token on top of the stack must match the next one of the input. A nonterminal there is replaced by the right side that the table gives for that token.</source>
        <translation>Un token en la cima de la pila debe coincidir con el siguiente de la entrada. Un no terminal en la cima se sustituye por el lado derecho que da la tabla para ese token.</translation>
    </message>
    <message>
        <source>At a conflict it shifts, or else reduces by the earliest production.</source>
        <translation>Ante un conflicto desplaza o, si no puede, reduce por la producción que aparece primero.</translation>
    </message>
    <message>
        <source>Write an action on each line: shift or s5, reduce A -&gt; a or r2, accept, or error.</source>
        <translation>Escriba una acción por línea: shift o s5, reduce A -&gt; a o r2, accept o error.</translation>
    </message>
    <message>
        <source>Follow the stack through the automaton. Shift if the state has a dot before the next token; reduce if it has a finished item that this token may follow.</source>
        <translation>Siga la pila por el autómata. Desplace si el estado tiene un punto ante el siguiente token; reduzca si tiene un ítem completo al que pueda seguir ese token.</translation>
    </message>
</context>
<context>
    <name>Classes</name>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no, but precedence settles it</source>
        <translation>no, pero la precedencia lo resuelve</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Estados</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>too many</source>
        <translation>demasiados</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>answers needs --lexer</source>
        <translation>answers necesita --lexer</translation>
    </message>
    <message>
        <source>Print one JSON object.</source>
        <translation>Mostrar un único objeto JSON.</translation>
    </message>
    <message>
        <source>Print FIRST and FOLLOW of each rule.</source>
        <translation>Mostrar FIRST y FOLLOW de cada regla.</translation>
    </message>
    <message>
        <source>Print the productions, and the LR or LL(1) table.</source>
        <translation>Mostrar las producciones y la tabla LR o LL(1).</translation>
    </message>
    <message>
        <source>Check that the LR table is safe, and say whether it finds every tree.</source>
        <translation>Comprobar que la tabla LR es segura e indicar si encuentra todos los árboles.</translation>
    </message>
    <message>
        <source>--compare takes two of lr0, slr, lalr, pager, ielr and lr1, as in lr1,lalr</source>
        <translation>--compare espera dos de lr0, slr, lalr, pager, ielr y lr1, como en lr1,lalr</translation>
    </message>
    <message>
        <source>Put two LR methods side by side: the states that merge, and the conflicts.</source>
        <translation>Comparar dos métodos LR: los estados que se fusionan y los conflictos.</translation>
    </message>
    <message>
        <source>--json does not go with --compare</source>
        <translation>--json no se puede usar con --compare</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostrar esta ayuda.</translation>
    </message>
    <message>
        <source>This command.</source>
        <translation>Este comando.</translation>
    </message>
    <message>
        <source>The grammar. Its ending tells its format.</source>
        <translation>La gramática. Su extensión indica el formato.</translation>
    </message>
    <message>
        <source>Use this algorithm, not the grammar&apos;s own</source>
        <translation>Usar este algoritmo en vez del de la gramática</translation>
    </message>
    <message>
        <source>Look at up to K tokens where one does not decide.</source>
        <translation>Mirar hasta K tokens donde uno no baste para decidir.</translation>
    </message>
    <message>
        <source>Under LL, try the alternatives in turn where lookahead does not decide.</source>
        <translation>Con LL, probar las alternativas por turno donde la anticipación no decida.</translation>
    </message>
    <message>
        <source>Start from this rule.</source>
        <translation>Empezar por esta regla.</translation>
    </message>
    <message>
        <source>Number the states and name the symbols as this does</source>
        <translation>Numerar los estados y nombrar los símbolos con este estilo</translation>
    </message>
    <message>
        <source>The Flex lexer of the grammar.</source>
        <translation>El analizador léxico Flex de la gramática.</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>falta %1</translation>
    </message>
    <message>
        <source>one argument too many: %1</source>
        <translation>sobra un argumento: %1</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;</source>
        <translation>--%1 espera uno de los valores %2, no «%3»</translation>
    </message>
    <message>
        <source>--backtrack goes with --algorithm ll</source>
        <translation>--backtrack se usa con --algorithm ll</translation>
    </message>
    <message>
        <source>--lookahead takes a number from 1 to %1</source>
        <translation>--lookahead espera un número de 1 a %1</translation>
    </message>
    <message>
        <source>cause %1 of %2: %3</source>
        <translation>causa %1 de %2: %3</translation>
    </message>
    <message>
        <source>Other conflicts with this cause: %1</source>
        <translation>Otros conflictos con esta causa: %1</translation>
    </message>
    <message>
        <source>State %1, on %2:</source>
        <translation>Estado %1, con %2:</translation>
    </message>
    <message>
        <source>Shortest way there: %1</source>
        <translation>Camino más corto: %1</translation>
    </message>
    <message>
        <source>Reached by: %1</source>
        <translation>Se llega con: %1</translation>
    </message>
    <message>
        <source>Reached, if earlier conflicts go its way, by: %1</source>
        <translation>Se llega, si los conflictos anteriores se resuelven a su favor, con: %1</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Entrada: %1</translation>
    </message>
    <message>
        <source>No text was found that the lexer turns into these tokens.</source>
        <translation>No se encontró ningún texto que el analizador léxico convierta en estos tokens.</translation>
    </message>
    <message>
        <source>%1 (as the parser does)</source>
        <translation>%1 (como hace el analizador)</translation>
    </message>
    <message>
        <source>   or   </source>
        <translation>   o   </translation>
    </message>
    <message>
        <source>Fix: %1 (conflicts left: %2)</source>
        <translation>Corrección: %1 (conflictos restantes: %2)</translation>
    </message>
    <message>
        <source>cannot write the output: %1</source>
        <translation>no se puede escribir la salida: %1</translation>
    </message>
    <message>
        <source>The notation to write</source>
        <translation>La notación de salida</translation>
    </message>
    <message>
        <source>--%1 takes a number from 1 to %2</source>
        <translation>--%1 espera un número de 1 a %2</translation>
    </message>
    <message>
        <source>Print the rightmost derivation, with handles and viable prefixes.</source>
        <translation>Mostrar la derivación por la derecha, con mangos y prefijos viables.</translation>
    </message>
    <message>
        <source>Print N sentences, not 10.</source>
        <translation>Mostrar N frases en vez de 10.</translation>
    </message>
    <message>
        <source>Print a shortest sentence for each production instead.</source>
        <translation>Mostrar en su lugar una frase de longitud mínima por producción.</translation>
    </message>
    <message>
        <source>no more were found among sentences of up to %1 tokens</source>
        <translation>no se encontraron más entre las frases de hasta %1 tokens</translation>
    </message>
    <message>
        <source>Another grammar, of any format.</source>
        <translation>Otra gramática, en cualquier formato.</translation>
    </message>
    <message>
        <source>Compare sentences of up to N tokens, not %1.</source>
        <translation>Comparar frases de hasta N tokens en vez de %1.</translation>
    </message>
    <message>
        <source>Only in %1: </source>
        <translation>Solo en %1: </translation>
    </message>
    <message>
        <source>--%1 needs an LR algorithm; add --algorithm ielr</source>
        <translation>--%1 necesita un algoritmo LR; añada --algorithm ielr</translation>
    </message>
    <message>
        <source>the grammar has no token %1</source>
        <translation>la gramática no tiene ningún token %1</translation>
    </message>
    <message>
        <source>the grammar has no rule %1</source>
        <translation>la gramática no tiene ninguna regla %1</translation>
    </message>
    <message>
        <source>%1 is not in %2</source>
        <translation>%1 no está en %2</translation>
    </message>
    <message>
        <source>%1 is in %2</source>
        <translation>%1 está en %2</translation>
    </message>
    <message>
        <source>--state takes a number from 0 to %1</source>
        <translation>--state espera un número de 0 a %1</translation>
    </message>
    <message>
        <source>the lookahead of %1</source>
        <translation>la anticipación de %1</translation>
    </message>
    <message>
        <source>--why goes together with --first, --follow or --state</source>
        <translation>--why se usa con --first, --follow o --state</translation>
    </message>
    <message>
        <source>%1 gives no LR parser to compare with; check it by itself to see why</source>
        <translation>%1 no da un analizador LR con el que comparar; compruebe el archivo por separado para ver por qué</translation>
    </message>
    <message>
        <source>conflicts added: %1</source>
        <translation>conflictos añadidos: %1</translation>
    </message>
    <message>
        <source>conflicts removed: %1</source>
        <translation>conflictos eliminados: %1</translation>
    </message>
    <message>
        <source>Explain each conflict, with examples and fixes.</source>
        <translation>Explicar cada conflicto, con ejemplos y correcciones.</translation>
    </message>
    <message>
        <source>Print what each precedence declaration decided.</source>
        <translation>Mostrar qué decidió cada declaración de precedencia.</translation>
    </message>
    <message>
        <source>List the conflicts added and removed since this version of the grammar.</source>
        <translation>Listar los conflictos añadidos y eliminados desde esta versión de la gramática.</translation>
    </message>
    <message>
        <source>Show the rules that put this token in a set. $ is the end of the input.</source>
        <translation>Mostrar las reglas que ponen este token en un conjunto. $ es el final de la entrada.</translation>
    </message>
    <message>
        <source>For --why: the rule&apos;s FIRST set.</source>
        <translation>Para --why: el conjunto FIRST de la regla.</translation>
    </message>
    <message>
        <source>For --why: the rule&apos;s FOLLOW set.</source>
        <translation>Para --why: el conjunto FOLLOW de la regla.</translation>
    </message>
    <message>
        <source>For --why: the lookaheads of the state&apos;s items.</source>
        <translation>Para --why: las anticipaciones de los ítems del estado.</translation>
    </message>
    <message>
        <source>The language to write</source>
        <translation>El lenguaje de destino</translation>
    </message>
    <message>
        <source>The folder to write to.</source>
        <translation>La carpeta en la que escribir.</translation>
    </message>
    <message>
        <source>Add a main function that works as the parse command does.</source>
        <translation>Añadir una función main que funcione como el comando parse.</translation>
    </message>
    <message>
        <source>Make the parser write its steps to standard error, as XML.</source>
        <translation>Hacer que el analizador escriba sus pasos en la salida de error estándar, como XML.</translation>
    </message>
    <message>
        <source>With --target c: write G.tab.c and G.tab.h, in place of Bison&apos;s.</source>
        <translation>Con --target c: escribir G.tab.c y G.tab.h en lugar de los de Bison.</translation>
    </message>
    <message>
        <source>Carry this set of the grammar&apos;s actions, or none.</source>
        <translation>Incluir este conjunto de acciones de la gramática, o ninguno (none).</translation>
    </message>
    <message>
        <source>Add these FOLD passes and functions. GRAMMAR may then be left out.</source>
        <translation>Añadir estas pasadas y funciones FOLD. En ese caso se puede omitir GRAMMAR.</translation>
    </message>
    <message>
        <source>For Lean: set a module&apos;s name or place, such as module_prefix=My.Project. With --yacc: set a directive or a %define variable, such as output=parse.c.</source>
        <translation>Para Lean: fijar el nombre o la ubicación de un módulo, como module_prefix=My.Project. Con --yacc: fijar una directiva o una variable de %define, como output=parse.c.</translation>
    </message>
    <message>
        <source>%1 is not from an export, so it is left alone; move it, or choose another folder</source>
        <translation>%1 no procede de una exportación, así que no se modifica; muévalo o elija otra carpeta</translation>
    </message>
    <message>
        <source>there is no pass &quot;%1&quot;; the rules have: %2</source>
        <translation>no existe la pasada «%1»; las reglas tienen: %2</translation>
    </message>
    <message>
        <source>The FOLD rules.</source>
        <translation>Las reglas FOLD.</translation>
    </message>
    <message>
        <source>How to print the tree</source>
        <translation>Cómo mostrar el árbol</translation>
    </message>
    <message>
        <source>Stop after this pass.</source>
        <translation>Detenerse tras esta pasada.</translation>
    </message>
    <message>
        <source>Print only errors.</source>
        <translation>Mostrar solo los errores.</translation>
    </message>
    <message>
        <source>Such as a call of one of their functions.</source>
        <translation>Por ejemplo, una llamada a una de sus funciones.</translation>
    </message>
    <message>
        <source>the tree has more than the %1 nodes that svg can lay out; use --format dot</source>
        <translation>el árbol supera los %1 nodos que svg puede disponer; use --format dot</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>Sin respuesta.</translation>
    </message>
    <message>
        <source>The exercise.</source>
        <translation>El ejercicio.</translation>
    </message>
    <message>
        <source>A folder with a file of answers from each student.</source>
        <translation>Una carpeta con un archivo de respuestas por estudiante.</translation>
    </message>
    <message>
        <source>%1 is not a folder that can be read</source>
        <translation>%1 no es una carpeta que se pueda leer</translation>
    </message>
    <message>
        <source>there are no answers in %1</source>
        <translation>no hay respuestas en %1</translation>
    </message>
    <message>
        <source>INPUT is a list of tokens, by name or in Hermes&apos;s JSON, or a yydebug log.</source>
        <translation>INPUT es una lista de tokens, por nombre o en el JSON de Hermes, o un registro de yydebug.</translation>
    </message>
    <message>
        <source>A file, or - for standard input.</source>
        <translation>Un archivo, o - para la entrada estándar.</translation>
    </message>
    <message>
        <source>Report a grammar&apos;s problems, states and conflicts.</source>
        <translation>Informar de los problemas, estados y conflictos de una gramática.</translation>
    </message>
    <message>
        <source>Say whether a grammar is LL(1), LR(0), SLR(1), LALR(1) and LR(1).</source>
        <translation>Indicar si una gramática es LL(1), LR(0), SLR(1), LALR(1) y LR(1).</translation>
    </message>
    <message>
        <source>Print a grammar with its rules rewritten for the same language.</source>
        <translation>Mostrar una gramática con sus reglas reescritas para el mismo lenguaje.</translation>
    </message>
    <message>
        <source>Parse an input and print its tree.</source>
        <translation>Analizar una entrada y mostrar su árbol.</translation>
    </message>
    <message>
        <source>Print each step of the lexer and the parser.</source>
        <translation>Mostrar cada paso del análisis léxico y del sintáctico.</translation>
    </message>
    <message>
        <source>Print an input&apos;s leftmost or rightmost derivation.</source>
        <translation>Mostrar la derivación por la izquierda o por la derecha de una entrada.</translation>
    </message>
    <message>
        <source>Print a grammar&apos;s shortest sentences.</source>
        <translation>Mostrar las frases más cortas de una gramática.</translation>
    </message>
    <message>
        <source>Find a shortest sentence that only one of two grammars has.</source>
        <translation>Buscar una frase de longitud mínima que solo tenga una de dos gramáticas.</translation>
    </message>
    <message>
        <source>Parse an input, run FOLD rules on its tree and print the result.</source>
        <translation>Analizar una entrada, aplicar reglas FOLD a su árbol y mostrar el resultado.</translation>
    </message>
    <message>
        <source>Call a function of FOLD rules and print its result.</source>
        <translation>Llamar a una función de unas reglas FOLD y mostrar su resultado.</translation>
    </message>
    <message>
        <source>Run files of tests.</source>
        <translation>Ejecutar archivos de pruebas.</translation>
    </message>
    <message>
        <source>Mark a folder of answers to an exercise, as CSV.</source>
        <translation>Calificar una carpeta de respuestas a un ejercicio, en CSV.</translation>
    </message>
    <message>
        <source>Write a parser that needs no library.</source>
        <translation>Escribir un analizador que no necesite ninguna biblioteca.</translation>
    </message>
    <message>
        <source>Write a page about a grammar, or a worksheet.</source>
        <translation>Escribir una página sobre una gramática, o una hoja de trabajo.</translation>
    </message>
    <message>
        <source>Print a grammar in another notation.</source>
        <translation>Mostrar una gramática en otra notación.</translation>
    </message>
    <message>
        <source>Print the outline of an answer for each Flex action that needs one.</source>
        <translation>Mostrar un esbozo de respuesta para cada acción de Flex que la necesite.</translation>
    </message>
    <message>
        <source>Usage: parsewright-cli COMMAND GRAMMAR ...

</source>
        <translation>Uso: parsewright-cli COMMAND GRAMMAR ...

</translation>
    </message>
    <message>
        <source>
parsewright-cli COMMAND --help lists a command&apos;s options.
</source>
        <translation>
parsewright-cli COMMAND --help lista las opciones de un comando.
</translation>
    </message>
    <message>
        <source>there is no command &quot;%1&quot;</source>
        <translation>no existe el comando «%1»</translation>
    </message>
    <message>
        <source>Graphviz could not lay out the picture</source>
        <translation>Graphviz no pudo componer la imagen</translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation>no hay memoria suficiente para continuar</translation>
    </message>
    <message>
        <source>What to print</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Print the tree of the rules as written, not the one that arrows shape.</source>
        <translation>Mostrar el árbol de las reglas tal como están escritas, no el que moldean las flechas.</translation>
    </message>
    <message>
        <source>With --format xml, put each element on a line of its own.</source>
        <translation>Con --format xml, poner cada elemento en su propia línea.</translation>
    </message>
    <message>
        <source>Go on after a syntax error, by the fewest insertions and deletions.</source>
        <translation>Continuar tras un error de sintaxis, con el mínimo de inserciones y eliminaciones.</translation>
    </message>
    <message>
        <source>Only recognise the input.</source>
        <translation>Solo reconocer la entrada.</translation>
    </message>
    <message>
        <source>--indent needs --format xml</source>
        <translation>--indent necesita --format xml</translation>
    </message>
    <message>
        <source>How to print the steps</source>
        <translation>Cómo mostrar los pasos</translation>
    </message>
    <message>
        <source>the run has more than the %1 steps that can be traced</source>
        <translation>la ejecución supera los %1 pasos que caben en una traza</translation>
    </message>
    <message>
        <source>the report would replace %1</source>
        <translation>el informe reemplazaría %1</translation>
    </message>
    <message>
        <source>The page to write.</source>
        <translation>La página que se escribirá.</translation>
    </message>
    <message>
        <source>Add a trace of this file, or of standard input for -.</source>
        <translation>Añadir una traza de este archivo o, con -, de la entrada estándar.</translation>
    </message>
    <message>
        <source>Leave the tables blank, and write the answers to FILE-key.html.</source>
        <translation>Dejar las tablas en blanco y escribir las respuestas en FILE-key.html.</translation>
    </message>
    <message>
        <source>name the page to write, as in -o report.html</source>
        <translation>indique la página que se escribirá, como en -o report.html</translation>
    </message>
    <message>
        <source>%1: the tests reach %2 of %3 productions
</source>
        <translation>%1: las pruebas alcanzan %2 de %3 producciones
</translation>
    </message>
    <message>
        <source>%1: the tests fire %2 of %3 rules
</source>
        <translation>%1: las pruebas disparan %2 de %3 reglas
</translation>
    </message>
    <message>
        <source>%1: outputs accepted: %2; tests added: %3
</source>
        <translation>%1: salidas aceptadas: %2; pruebas añadidas: %3
</translation>
    </message>
    <message>
        <source>found no test; in a folder, the names of test files end in %1</source>
        <translation>no se encontró ninguna prueba; en una carpeta, los nombres de los archivos de pruebas terminan en %1</translation>
    </message>
    <message>
        <source>%1 of %2 tests passed
</source>
        <translation>%1 de %2 pruebas superadas
</translation>
    </message>
    <message>
        <source>Files of tests, or folders that hold them.</source>
        <translation>Archivos de pruebas, o carpetas que los contengan.</translation>
    </message>
    <message>
        <source>Write the results as JUnit XML.</source>
        <translation>Escribir los resultados como XML de JUnit.</translation>
    </message>
    <message>
        <source>Rewrite each expectation that differs from the output.</source>
        <translation>Reescribir cada resultado esperado que difiera de la salida.</translation>
    </message>
    <message>
        <source>List the productions and rules that no test reaches.</source>
        <translation>Listar las producciones y reglas que ninguna prueba alcanza.</translation>
    </message>
    <message>
        <source>Add a test for each production that none reaches.</source>
        <translation>Añadir una prueba por cada producción que ninguna alcance.</translation>
    </message>
    <message>
        <source>The transformation</source>
        <translation>La transformación</translation>
    </message>
    <message>
        <source>--apply is missing</source>
        <translation>falta --apply</translation>
    </message>
</context>
<context>
    <name>Comparing</name>
    <message>
        <source>%1: states %2, conflicts %3.</source>
        <translation>%1: estados %2, conflictos %3.</translation>
    </message>
    <message>
        <source>No states merge.</source>
        <translation>No se fusiona ningún estado.</translation>
    </message>
    <message>
        <source>Groups of states that merge: %1.</source>
        <translation>Grupos de estados que se fusionan: %1.</translation>
    </message>
    <message>
        <source>Neither has a conflict that the other avoids.</source>
        <translation>Ninguno tiene un conflicto que el otro evite.</translation>
    </message>
    <message>
        <source>%1 beside %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Ítems</translation>
    </message>
    <message>
        <source>Conflict</source>
        <translation>Conflicto</translation>
    </message>
</context>
<context>
    <name>ComparisonText</name>
    <message>
        <source>The languages differ: each has a sentence that the other lacks.</source>
        <translation>Los lenguajes difieren: cada uno tiene una frase que le falta al otro.</translation>
    </message>
    <message>
        <source>The grammars are too large to compare.</source>
        <translation>Las gramáticas son demasiado grandes para compararlas.</translation>
    </message>
    <message>
        <source>The languages differ. Up to length %1, every sentence of %2 is also one of %3.</source>
        <translation>Los lenguajes difieren. Hasta la longitud %1, toda frase de %2 lo es también de %3.</translation>
    </message>
    <message>
        <source>Up to length %1, the two grammars have the same sentences.</source>
        <translation>Hasta la longitud %1, las dos gramáticas tienen las mismas frases.</translation>
    </message>
    <message>
        <source>%1 Longer ones are too many to compare.</source>
        <translation>%1 Las más largas son demasiadas para compararlas.</translation>
    </message>
</context>
<context>
    <name>Converting</name>
    <message>
        <source>The copy will differ from this grammar:

%1</source>
        <translation>La copia diferirá de esta gramática:

%1</translation>
    </message>
    <message>
        <source>Save as %1</source>
        <translation>Guardar como %1</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors before you save it in another format.</source>
        <translation>Corrija los errores de la gramática antes de guardarla en otro formato.</translation>
    </message>
</context>
<context>
    <name>CopyAs</name>
    <message>
        <source>There is nothing to copy until the grammar can run.</source>
        <translation>No hay nada que copiar hasta que la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>At most %L1 cells can be copied. Filter the table, or shorten the input.</source>
        <translation>Se pueden copiar %L1 celdas como máximo. Filtre la tabla o acorte la entrada.</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Copiando…</translation>
    </message>
    <message>
        <source>Copy as %1</source>
        <translation>Copiar como %1</translation>
    </message>
</context>
<context>
    <name>DerivationText</name>
    <message>
        <source>Leftmost derivation</source>
        <translation>Derivación por la izquierda</translation>
    </message>
    <message>
        <source>Rightmost derivation</source>
        <translation>Derivación por la derecha</translation>
    </message>
    <message>
        <source>Sentential form</source>
        <translation>Forma sentencial</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Handle</source>
        <translation>Mango</translation>
    </message>
    <message>
        <source>Viable prefix</source>
        <translation>Prefijo viable</translation>
    </message>
    <message>
        <source>Parse tree</source>
        <translation>Árbol de análisis</translation>
    </message>
    <message>
        <source>From the start symbol, each step replaces the leftmost nonterminal. A top-down parser chooses the productions in this order.</source>
        <translation>Desde el símbolo inicial, cada paso sustituye el no terminal más a la izquierda. Un analizador descendente elige las producciones en este orden.</translation>
    </message>
    <message>
        <source>From the start symbol, each step replaces the rightmost nonterminal. An LR parser reduces by the same productions, from the last to the first.</source>
        <translation>Desde el símbolo inicial, cada paso sustituye el no terminal más a la derecha. Un analizador LR reduce por las mismas producciones, de la última a la primera.</translation>
    </message>
    <message>
        <source>The leftmost nonterminal is %1. It becomes %2, which is underlined.</source>
        <translation>El no terminal más a la izquierda es %1. Se convierte en %2 (subrayado).</translation>
    </message>
    <message>
        <source>The rightmost nonterminal is %1. It becomes %2, the handle, which is underlined. An LR parser reduces it when its stack is the viable prefix %3, which is overlined.</source>
        <translation>El no terminal más a la derecha es %1. Se convierte en %2, el mango (subrayado). Un analizador LR lo reduce cuando su pila es el prefijo viable %3 (con una raya encima).</translation>
    </message>
    <message>
        <source>The input has an error, so it has no derivation.</source>
        <translation>La entrada tiene un error, así que no tiene derivación.</translation>
    </message>
</context>
<context>
    <name>DfaText</name>
    <message>
        <source>(host code)</source>
        <translation>(código anfitrión)</translation>
    </message>
    <message>
        <source>(error)</source>
        <translation>(error)</translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation>(omitir)</translation>
    </message>
    <message>
        <source>(start)</source>
        <translation>(inicio)</translation>
    </message>
</context>
<context>
    <name>DiagramExport</name>
    <message>
        <source>Save Picture</source>
        <translation>Guardar imagen</translation>
    </message>
    <message>
        <source>%1 files (*.%2)</source>
        <translation>Archivos %1 (*.%2)</translation>
    </message>
    <message>
        <source>&amp;Copy Picture</source>
        <translation>&amp;Copiar imagen</translation>
    </message>
    <message>
        <source>Save as %1…</source>
        <translation>Guardar como %1…</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>&amp;Calculator</source>
        <translation>&amp;Calculadora</translation>
    </message>
    <message>
        <source>&amp;JSON</source>
        <translation>&amp;JSON</translation>
    </message>
    <message>
        <source>&amp;Textbook Expressions</source>
        <translation>&amp;Expresiones de libro de texto</translation>
    </message>
    <message>
        <source>&amp;Dangling Else</source>
        <translation>Else col&amp;gante</translation>
    </message>
    <message>
        <source>JSON in T&amp;Meta</source>
        <translation>JSON en T&amp;Meta</translation>
    </message>
    <message>
        <source>JSON in &amp;Lean Parser Generator</source>
        <translation>JSON en &amp;Lean Parser Generator</translation>
    </message>
    <message>
        <source>&amp;Queries in REx</source>
        <translation>Consultas en &amp;REx</translation>
    </message>
    <message>
        <source>Formulas in &amp;Hermes</source>
        <translation>Fórmulas en &amp;Hermes</translation>
    </message>
    <message>
        <source>Settings File in &amp;Yacc and Flex</source>
        <translation>Archivo de configuración en &amp;Yacc y Flex</translation>
    </message>
    <message>
        <source>A Compiler in &amp;FOLD</source>
        <translation>Un compilador en &amp;FOLD</translation>
    </message>
    <message>
        <source>&amp;Words: Functions in FOLD</source>
        <translation>&amp;Palabras: funciones en FOLD</translation>
    </message>
    <message>
        <source>Te&amp;xtbook</source>
        <translation>Libro de te&amp;xto</translation>
    </message>
</context>
<context>
    <name>ExpressionText</name>
    <message>
        <source>Thompson&apos;s construction takes characters, classes, choices and repeats, but no look-around, anchor, back-reference, lazy repeat, difference or trailing context.</source>
        <translation>La construcción de Thompson admite caracteres, clases, alternativas y repeticiones, pero no aserciones de contexto, anclas, retrorreferencias, repeticiones perezosas, diferencias ni contexto posterior.</translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation>(omitir)</translation>
    </message>
    <message>
        <source>(other)</source>
        <translation>(otro)</translation>
    </message>
    <message>
        <source>The grammar has no tokens.</source>
        <translation>La gramática no tiene tokens.</translation>
    </message>
    <message>
        <source>Left out, as they are not plain regular expressions: %1. </source>
        <translation>Se omiten por no ser expresiones regulares puras: %1. </translation>
    </message>
    <message>
        <source>The grammar&apos;s own lexer has other rules for which token wins.</source>
        <translation>El analizador léxico de la gramática decide con otras reglas qué token gana.</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>En el carácter %1: %2</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>aceptar</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Grammars (%1);;All files (*)</source>
        <translation>Gramáticas (%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sin-nombre</translation>
    </message>
    <message>
        <source>%1 names no grammar that could be found. Open a grammar first.</source>
        <translation>%1 no nombra ninguna gramática que se pueda encontrar. Abra primero una gramática.</translation>
    </message>
    <message>
        <source>Open Grammar</source>
        <translation>Abrir gramática</translation>
    </message>
    <message>
        <source>FOLD rules (*.fold);;All files (*)</source>
        <translation>Reglas FOLD (*.fold);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open FOLD Rules</source>
        <translation>Abrir reglas FOLD</translation>
    </message>
    <message>
        <source>input</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>Open Lexer</source>
        <translation>Abrir analizador léxico</translation>
    </message>
    <message>
        <source>Open Input</source>
        <translation>Abrir entrada</translation>
    </message>
    <message>
        <source>Tests (*%1);;All files (*)</source>
        <translation>Pruebas (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open Tests</source>
        <translation>Abrir pruebas</translation>
    </message>
    <message>
        <source>Save %1 As</source>
        <translation>Guardar %1 como</translation>
    </message>
    <message>
        <source>Save the input that you typed?</source>
        <translation>¿Guardar la entrada que escribió?</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>¿Guardar los cambios de %1?</translation>
    </message>
    <message>
        <source>Another program has changed %1. Replace its changes with yours?</source>
        <translation>Otro programa ha modificado %1. ¿Reemplazar esos cambios por los de usted?</translation>
    </message>
    <message>
        <source>%1
Another program may have changed it. Replace it?</source>
        <translation>%1
Puede que otro programa haya modificado el archivo. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Flex lexers (*.l *.ll);;All files (*)</source>
        <translation>Analizadores léxicos Flex (*.l *.ll);;Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>cannot make the folder %1</source>
        <translation>no se puede crear la carpeta %1</translation>
    </message>
    <message>
        <source>cannot read %1: %2</source>
        <translation>no se puede leer %1: %2</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MiB</source>
        <translation>supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>it is not valid %1</source>
        <translation>no es %1 válido</translation>
    </message>
    <message>
        <source>cannot write %1: %2</source>
        <translation>no se puede escribir %1: %2</translation>
    </message>
    <message>
        <source>%1 does not end as a grammar does: %2</source>
        <translation>%1 no tiene la extensión de una gramática: %2</translation>
    </message>
</context>
<context>
    <name>FillingText</name>
    <message>
        <source>%1 Under %2 there is an entry already: a conflict.</source>
        <translation>%1 Bajo %2 ya hay una entrada: un conflicto.</translation>
    </message>
    <message>
        <source>No cell has two entries, so %1 can parse with it.</source>
        <translation>Ninguna celda tiene dos entradas, así que %1 puede analizar con ella.</translation>
    </message>
    <message>
        <source>One cell has several entries, so the grammar is not %1.</source>
        <translation>Una celda tiene varias entradas, así que la gramática no es %1.</translation>
    </message>
    <message>
        <source>%L1 cells have several entries, so the grammar is not %2.</source>
        <translation>%L1 celdas tienen varias entradas, así que la gramática no es %2.</translation>
    </message>
    <message>
        <source>The table is full, and an empty cell is an error. %1</source>
        <translation>La tabla está completa, y una celda vacía es un error. %1</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Each state gives a row. Its edges become shifts and gotos, and its items with the dot at the end become reductions.</source>
        <translation>Cada estado da una fila. Sus aristas se convierten en desplazamientos y gotos, y sus ítems con el punto al final, en reducciones.</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>%1 goes to I%3 on the token %2, so the parser shifts it: s%3.</source>
        <translation>%1 va a I%3 con el token %2, así que el analizador lo desplaza: s%3.</translation>
    </message>
    <message>
        <source>%1 goes to I%3 on the nonterminal %2, so after a reduction to %2 the parser goes to %3.</source>
        <translation>%1 va a I%3 con el no terminal %2, así que tras una reducción a %2 el analizador va a %3.</translation>
    </message>
    <message>
        <source>%1 holds %2, so at the end of the input the parser accepts.</source>
        <translation>%1 contiene %2, así que al final de la entrada el analizador acepta.</translation>
    </message>
    <message>
        <source>%1 holds %2, which is complete, so the parser reduces by production %3 %4.</source>
        <translation>%1 contiene %2, que está completo, así que el analizador reduce por la producción %3 %4.</translation>
    </message>
    <message>
        <source>whatever comes next</source>
        <translation>venga lo que venga después</translation>
    </message>
    <message>
        <source>on FOLLOW(%1) = %2</source>
        <translation>con FOLLOW(%1) = %2</translation>
    </message>
    <message>
        <source>on the item&apos;s lookaheads, %1</source>
        <translation>con las anticipaciones del ítem, %1</translation>
    </message>
    <message>
        <source>the shift wins</source>
        <translation>gana el desplazamiento</translation>
    </message>
    <message>
        <source>the reduction wins</source>
        <translation>gana la reducción</translation>
    </message>
    <message>
        <source>it is an error</source>
        <translation>es un error</translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and groups to the right, so %3.</source>
        <translation>%1 tiene la misma precedencia que %2 y agrupa por la derecha, así que %3.</translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and groups to the left, so %3.</source>
        <translation>%1 tiene la misma precedencia que %2 y agrupa por la izquierda, así que %3.</translation>
    </message>
    <message>
        <source>%1 binds as %2 does, and is not associative, so %3.</source>
        <translation>%1 tiene la misma precedencia que %2 y no es asociativo, así que %3.</translation>
    </message>
    <message>
        <source>%1 binds tighter than %2, so %3.</source>
        <translation>%1 tiene mayor precedencia que %2, así que %3.</translation>
    </message>
    <message>
        <source>%1 binds looser than %2, so %3.</source>
        <translation>%1 tiene menor precedencia que %2, así que %3.</translation>
    </message>
    <message>
        <source>Under %1, an ordered choice decides for its earlier alternative.</source>
        <translation>Bajo %1, una elección ordenada decide a favor de la alternativa que va antes.</translation>
    </message>
    <message>
        <source>Precedence decides: %1</source>
        <translation>Decide la precedencia: %1</translation>
    </message>
    <message>
        <source>A cell says which production to choose for a nonterminal when a token comes next. Each production goes under the tokens that it can begin with.</source>
        <translation>Una celda dice qué producción elegir para un no terminal según el siguiente token. Cada producción va bajo los tokens con los que puede empezar.</translation>
    </message>
    <message>
        <source>Nonterminal</source>
        <translation>No terminal</translation>
    </message>
    <message>
        <source>%1 goes under %2, the tokens of FIRST(%3).</source>
        <translation>%1 va bajo %2, los tokens de FIRST(%3).</translation>
    </message>
    <message>
        <source>%1 can derive the empty string, so it goes under FOLLOW(%2) = %3.</source>
        <translation>%1 puede derivar la cadena vacía, así que va bajo FOLLOW(%2) = %3.</translation>
    </message>
</context>
<context>
    <name>GrammarTasks</name>
    <message>
        <source>Try to derive “%1” by hand.</source>
        <translation>Intente derivar «%1» a mano.</translation>
    </message>
    <message>
        <source>The grammar accepts “%1”, and should not.</source>
        <translation>La gramática acepta «%1», y no debería.</translation>
    </message>
    <message>
        <source>Its rules derive more than the language has.</source>
        <translation>Sus reglas derivan más de lo que contiene el lenguaje.</translation>
    </message>
    <message>
        <source>The grammar rejects “%1”, and should not.</source>
        <translation>La gramática rechaza «%1», y no debería.</translation>
    </message>
    <message>
        <source>At the start: %1.</source>
        <translation>Al principio: %1.</translation>
    </message>
    <message>
        <source>After “%1”: %2.</source>
        <translation>Tras «%1»: %2.</translation>
    </message>
    <message>
        <source>The grammar is not %1.</source>
        <translation>La gramática no es %1.</translation>
    </message>
    <message>
        <source>The grammar has an error on line %1.</source>
        <translation>La gramática tiene un error en la línea %1.</translation>
    </message>
    <message>
        <source>Repair a grammar</source>
        <translation>Reparar una gramática</translation>
    </message>
    <message>
        <source>Write a grammar</source>
        <translation>Escribir una gramática</translation>
    </message>
    <message>
        <source>The grammar must accept and reject these strings.</source>
        <translation>La gramática debe aceptar y rechazar estas cadenas.</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Rechazar</translation>
    </message>
    <message>
        <source>Write it as a .%1 file.</source>
        <translation>Escríbala como archivo .%1.</translation>
    </message>
    <message>
        <source>One token must choose among a rule&apos;s alternatives. Turn left recursion into right recursion, and factor out what alternatives begin with.</source>
        <translation>Un token debe bastar para elegir entre las alternativas de una regla. Convierta la recursión por la izquierda en recursión por la derecha y factorice los comienzos comunes de las alternativas.</translation>
    </message>
    <message>
        <source>Give each kind of phrase a rule, and each level of precedence its own. Start from the shortest strings, and let recursion make the rest.</source>
        <translation>Dé una regla propia a cada tipo de construcción y a cada nivel de precedencia. Empiece por las cadenas más cortas y deje el resto a la recursión.</translation>
    </message>
    <message>
        <source>Its rules must be %1.</source>
        <translation>Sus reglas deben ser %1.</translation>
    </message>
</context>
<context>
    <name>GroupText</name>
    <message>
        <source>DFA to minimal DFA</source>
        <translation>De AFD a AFD mínimo</translation>
    </message>
    <message>
        <source>At first, states are grouped only by whether they accept, and what.</source>
        <translation>Al principio, los estados se agrupan solo según si aceptan y qué aceptan.</translation>
    </message>
    <message>
        <source>No character splits a group any more, so no text tells the states of a group apart. Each group becomes one state.</source>
        <translation>Ya ningún carácter divide un grupo, así que ningún texto distingue los estados de un grupo. Cada grupo se convierte en un estado.</translation>
    </message>
    <message>
        <source>The minimal DFA has %1, where the DFA had %2.</source>
        <translation>El AFD mínimo tiene %1, mientras que el AFD tenía %2.</translation>
    </message>
    <message>
        <source>States that no text tells apart can be one. They are found by splitting groups of states until nothing splits. %1</source>
        <translation>Los estados que ningún texto distingue pueden ser uno solo. Se hallan dividiendo grupos de estados hasta que nada se divida. %1</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>DFA</source>
        <translation>AFD</translation>
    </message>
    <message>
        <source>Minimal DFA</source>
        <translation>AFD mínimo</translation>
    </message>
    <message>
        <source>%1 goes nowhere</source>
        <translation>de %1 no hay salida</translation>
    </message>
    <message>
        <source>%1 goes into group %2</source>
        <translation>de %1 se va al grupo %2</translation>
    </message>
    <message>
        <source>Group %1 splits, because on %2 its states part: %3.</source>
        <translation>El grupo %1 se divide, porque con %2 sus estados se separan: %3.</translation>
    </message>
    <message>
        <source>%1 is alone in its group, so it stays. Its moves lead to the states that stand for their groups.</source>
        <translation>%1 está solo en su grupo, así que se queda. Sus movimientos llevan a los estados que representan a sus grupos.</translation>
    </message>
    <message>
        <source>%1 stands for all of %2, and has the moves that they share.</source>
        <translation>%1 representa a todos los de %2 y tiene los movimientos que comparten.</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>Mend the grammar&apos;s errors before you make a handout.</source>
        <translation>Corrija los errores de la gramática antes de crear material didáctico.</translation>
    </message>
    <message>
        <source>The key goes into %1, which exists. Replace it?</source>
        <translation>Las soluciones van en %1, que ya existe. ¿Reemplazarlo?</translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation>Guardar hoja de trabajo</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Guardar informe</translation>
    </message>
    <message>
        <source>The input is still being parsed.</source>
        <translation>La entrada aún se está analizando.</translation>
    </message>
    <message>
        <source>Include a &amp;Trace of the Input</source>
        <translation>Incluir una traza de la &amp;entrada</translation>
    </message>
    <message>
        <source>Save &amp;Report…</source>
        <translation>Guardar &amp;informe…</translation>
    </message>
    <message>
        <source>Save &amp;Worksheet and Key…</source>
        <translation>Guardar &amp;hoja de trabajo y soluciones…</translation>
    </message>
    <message>
        <source>Save Run as &amp;PDF…</source>
        <translation>Guardar ejecución como P&amp;DF…</translation>
    </message>
    <message>
        <source>&amp;Productions</source>
        <translation>&amp;Producciones</translation>
    </message>
    <message>
        <source>&amp;Sets</source>
        <translation>&amp;Conjuntos</translation>
    </message>
    <message>
        <source>Parsing &amp;Table</source>
        <translation>&amp;Tabla de análisis</translation>
    </message>
    <message>
        <source>T&amp;race</source>
        <translation>T&amp;raza</translation>
    </message>
</context>
<context>
    <name>ItemTasks</name>
    <message>
        <source>One of its lookaheads is no token of the grammar.</source>
        <translation>Una de sus anticipaciones no es un token de la gramática.</translation>
    </message>
    <message>
        <source>Write an item on each line, with its lookaheads after a comma: A -&gt; a . B, c $</source>
        <translation>Escriba un ítem por línea, con sus anticipaciones tras una coma: A -&gt; a . B, c $</translation>
    </message>
    <message>
        <source>Write an item on each line: A -&gt; a . B</source>
        <translation>Escriba un ítem por línea: A -&gt; a . B</translation>
    </message>
    <message>
        <source>For an item A → α • B β with the lookahead a, add B → • γ for each production of B, with the lookaheads FIRST(β a). Repeat until nothing is new.</source>
        <translation>Para un ítem A → α • B β con la anticipación a, añada B → • γ por cada producción de B, con las anticipaciones FIRST(β a). Repita hasta que no haya nada nuevo.</translation>
    </message>
    <message>
        <source>Wherever a dot is before a nonterminal, add each of its productions with the dot at the left. Repeat until nothing is new.</source>
        <translation>Donde haya un punto ante un no terminal, añada cada una de sus producciones con el punto a la izquierda. Repita hasta que no haya nada nuevo.</translation>
    </message>
    <message>
        <source>A state begins with a line such as “state 0”.</source>
        <translation>Un estado empieza con una línea como «state 0».</translation>
    </message>
    <message>
        <source>It is neither a production of the grammar with a dot in it, nor an arrow such as “on a go to 1”.</source>
        <translation>No es una producción de la gramática con un punto ni una flecha como «on a go to 1».</translation>
    </message>
    <message>
        <source>The arrow on %1 is missing from %2.</source>
        <translation>En %2 falta la flecha con %1.</translation>
    </message>
    <message>
        <source>An arrow is missing from %1.</source>
        <translation>En %1 falta una flecha.</translation>
    </message>
    <message>
        <source>Each symbol that follows a dot has an arrow.</source>
        <translation>Cada símbolo que sigue a un punto tiene una flecha.</translation>
    </message>
    <message>
        <source>There should be no arrow on %1 from %2.</source>
        <translation>No debería haber una flecha con %1 desde %2.</translation>
    </message>
    <message>
        <source>%1 start state</source>
        <translation>Estado inicial %1</translation>
    </message>
    <message>
        <source>%1 closure after %2</source>
        <translation>Clausura %1 tras %2</translation>
    </message>
    <message>
        <source>This is the kernel of a state of the %1 automaton. Complete its closure.</source>
        <translation>Este es el núcleo de un estado del autómata %1. Complete su clausura.</translation>
    </message>
    <message>
        <source>%1 next state: %2</source>
        <translation>Estado siguiente %1: %2</translation>
    </message>
    <message>
        <source>This is a state of the %1 automaton. Give all the items of the state that it goes to on %2.</source>
        <translation>Este es un estado del autómata %1. Indique todos los ítems del estado al que va con %2.</translation>
    </message>
    <message>
        <source>Include the lookaheads that merging brings to that state.</source>
        <translation>Incluya las anticipaciones que la fusión aporta a ese estado.</translation>
    </message>
    <message>
        <source>Take the items whose dot is before %1, and move the dot over it.</source>
        <translation>Tome los ítems cuyo punto está ante %1 y pase el punto al otro lado.</translation>
    </message>
    <message>
        <source>An item is a production of the grammar with one dot in it.</source>
        <translation>Un ítem es una producción de la gramática con un solo punto.</translation>
    </message>
    <message>
        <source>the state</source>
        <translation>este estado</translation>
    </message>
    <message>
        <source>%1 automaton</source>
        <translation>Autómata %1</translation>
    </message>
    <message>
        <source>Build the %1 automaton. Number its states as you like.</source>
        <translation>Construya el autómata %1. Numere sus estados como quiera.</translation>
    </message>
    <message>
        <source>Begin a state with “state 1”, and write an arrow as “on a go to 2”.</source>
        <translation>Empiece un estado con «state 1» y escriba una flecha como «on a go to 2».</translation>
    </message>
    <message>
        <source>Then, for each symbol that follows a dot, move the dot over it to get the kernel of the next state.</source>
        <translation>Luego, por cada símbolo que siga a un punto, pase el punto al otro lado para obtener el núcleo del estado siguiente.</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>el estado %1</translation>
    </message>
</context>
<context>
    <name>ItemText</name>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>An LR(1) item also has lookaheads: the tokens that may come after its production. States are the same only if their lookaheads are.</source>
        <translation>Un ítem LR(1) tiene además anticipaciones: los tokens que pueden venir tras su producción. Dos estados solo son iguales si sus anticipaciones lo son.</translation>
    </message>
    <message>
        <source>A state is a set of items: productions with a dot after what the parser has seen. Closure completes a state, and goto leads to the next.</source>
        <translation>Un estado es un conjunto de ítems: producciones con un punto tras lo que el analizador ha visto. La clausura completa un estado y goto lleva al siguiente.</translation>
    </message>
    <message>
        <source>Every state has its gotos, so the automaton is complete, with %1.</source>
        <translation>Cada estado tiene sus gotos, así que el autómata está completo, con %1.</translation>
    </message>
    <message>
        <source>LALR keeps the LR(0) states. Lookaheads arise in closures, and spread along the gotos until no item gains any.</source>
        <translation>LALR conserva los estados LR(0). Las anticipaciones surgen en las clausuras y se propagan por los gotos hasta que ningún ítem gana más.</translation>
    </message>
    <message>
        <source>Only the end of the input can come after %1.</source>
        <translation>Tras %1 solo puede venir el final de la entrada.</translation>
    </message>
    <message>
        <source>Pass 1 goes through the states in order.</source>
        <translation>La pasada 1 recorre los estados en orden.</translation>
    </message>
    <message>
        <source>Pass %1 goes through them again, since a state may have gained lookaheads after its turn.</source>
        <translation>La pasada %1 los recorre de nuevo, pues un estado puede haber ganado anticipaciones después de su turno.</translation>
    </message>
    <message>
        <source>That pass added nothing, so these are the LALR(1) lookaheads. An item with its dot at the end reduces on them.</source>
        <translation>Esa pasada no añadió nada, así que estas son las anticipaciones LALR(1). Un ítem con el punto al final reduce con ellas.</translation>
    </message>
    <message>
        <source>The LR(1) automaton has %1. Those with the same core, their items without lookaheads, merge into one LALR state.</source>
        <translation>El autómata LR(1) tiene %1. Los que tienen el mismo corazón, es decir, sus ítems sin anticipaciones, se fusionan en un estado LALR.</translation>
    </message>
    <message>
        <source>No two states have the same core, so LALR too has %1.</source>
        <translation>No hay dos estados con el mismo corazón, así que LALR también tiene %1.</translation>
    </message>
    <message>
        <source>No two cores are the same any more. LALR has %1, which its table numbers afresh.</source>
        <translation>Ya no hay dos corazones iguales. LALR tiene %1, que su tabla numera de nuevo.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>Ítem</translation>
    </message>
    <message>
        <source>Goto</source>
        <translation>Goto</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Anticipación</translation>
    </message>
    <message>
        <source>LALR</source>
        <translation>LALR</translation>
    </message>
    <message>
        <source>I0 begins with %1: nothing has been read, and a whole sentence is due.</source>
        <translation>I0 empieza con %1: no se ha leído nada y se espera una frase entera.</translation>
    </message>
    <message>
        <source>Closure of %1: in %2 the dot stands before %3, so each production of %3 joins, with its dot at the start.</source>
        <translation>Clausura de %1: en %2 el punto está ante %3, así que se añade cada producción de %3, con el punto al principio.</translation>
    </message>
    <message>
        <source>that item&apos;s own, as nothing comes after %1</source>
        <translation>las del propio ítem, pues nada viene tras %1</translation>
    </message>
    <message>
        <source>from FIRST(%1) and, as that can be empty, from the item&apos;s own</source>
        <translation>de FIRST(%1) y, como eso puede ser vacío, de las del propio ítem</translation>
    </message>
    <message>
        <source>from FIRST(%1), which comes after %2</source>
        <translation>de FIRST(%1), que viene tras %2</translation>
    </message>
    <message>
        <source>%1 Their lookaheads are %2: %3.</source>
        <translation>%1 Sus anticipaciones son %2: %3.</translation>
    </message>
    <message>
        <source>In %1, %2 gives the items of %3 the lookaheads %4: %5.</source>
        <translation>En %1, %2 da a los ítems de %3 las anticipaciones %4: %5.</translation>
    </message>
    <message>
        <source>goto(%1, %2) moves the dot over %2 in each item that has it next. No state begins with the result, so it starts a new one, %3.</source>
        <translation>goto(%1, %2) pasa el punto tras %2 en cada ítem que lo tiene a continuación. Ningún estado empieza con el resultado, así que se crea uno nuevo, %3.</translation>
    </message>
    <message>
        <source>goto(%1, %2) moves the dot over %2 in each item that has it next. %3 already begins with the result, so the edge leads there.</source>
        <translation>goto(%1, %2) pasa el punto tras %2 en cada ítem que lo tiene a continuación. %3 ya empieza con el resultado, así que la arista lleva allí.</translation>
    </message>
    <message>
        <source>An item keeps its lookaheads as its dot moves: over %1, %2 in %3 passes %4 on to %5.</source>
        <translation>Un ítem conserva sus anticipaciones al avanzar su punto: al pasar %1, %2 en %3 transmite %4 a %5.</translation>
    </message>
    <message>
        <source>%1 and %2 have the same core, so they merge into %3. Each item gets the lookaheads of both, and the edges into %2 now lead there.</source>
        <translation>%1 y %2 tienen el mismo corazón, así que se fusionan en %3. Cada ítem recibe las anticipaciones de ambos, y las aristas hacia %2 llevan ahora allí.</translation>
    </message>
    <message>
        <source>merged</source>
        <translation>fusionado</translation>
    </message>
    <message>
        <source>That makes a conflict which neither state had: on %1, %2 can now reduce by both %3 and %4.</source>
        <translation>Eso crea un conflicto que ninguno de los dos estados tenía: con %1, %2 puede ahora reducir tanto por %3 como por %4.</translation>
    </message>
    <message>
        <source>conflict on %1</source>
        <translation>conflicto con %1</translation>
    </message>
    <message>
        <source>LR(0) automaton</source>
        <translation>Autómata LR(0)</translation>
    </message>
    <message>
        <source>LR(1) automaton</source>
        <translation>Autómata LR(1)</translation>
    </message>
    <message>
        <source>LALR(1) lookaheads</source>
        <translation>Anticipaciones LALR(1)</translation>
    </message>
    <message>
        <source>Merging LR(1) into LALR(1)</source>
        <translation>Fusión de LR(1) en LALR(1)</translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>Edit</source>
        <translation>Editar</translation>
    </message>
    <message>
        <source>Debug</source>
        <translation>Depurar</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>Enseñar</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A first grammar</source>
        <translation>Una primera gramática</translation>
    </message>
    <message>
        <source>A grammar says which texts belong to a language. This one says that a `list` is an `item`, or a shorter list, a comma and an item. **In the Input panel, write a list of three fruits**, such as `apple, pear, apple`.</source>
        <translation>Una gramática dice qué textos pertenecen a un lenguaje. Esta dice que una `list` es un `item`, o bien una lista más corta, una coma y un elemento. **En el panel Entrada, escriba una lista de tres frutas**, como `apple, pear, apple`.</translation>
    </message>
    <message>
        <source>The tree shows why the text is a list. Each inner node is one use of a rule, and the leaves are the *tokens* of your text.</source>
        <translation>El árbol muestra por qué el texto es una lista. Cada nodo interior es un uso de una regla, y las hojas son los *tokens* de su texto.</translation>
    </message>
    <message>
        <source>Now break it: **take out one of the commas**.</source>
        <translation>Ahora rómpala: **quite una de las comas**.</translation>
    </message>
    <message>
        <source>The parser objects at the first token that no list could have there, and says what could have come instead.</source>
        <translation>El analizador protesta en el primer token que ninguna lista podría tener ahí, y dice qué podría haber venido en su lugar.</translation>
    </message>
    <message>
        <source>The bar `|` parts the alternatives of a rule. **Add a line `| plum` at the end of the grammar.**</source>
        <translation>La barra `|` separa las alternativas de una regla. **Añada una línea `| plum` al final de la gramática.**</translation>
    </message>
    <message>
        <source>A name with no rule of its own is a token. The parser is rebuilt as you type, so `plum, pear` is a list already.</source>
        <translation>Un nombre sin regla propia es un token. El analizador se reconstruye mientras usted escribe, así que `plum, pear` ya es una lista.</translation>
    </message>
    <message>
        <source>Rules may use each other in a circle. **Give `item` one more alternative, so that a whole list in round brackets is an item**, as in `apple, (pear, (plum))`.</source>
        <translation>Las reglas pueden usarse unas a otras en círculo. **Dé a `item` una alternativa más, de modo que una lista entera entre paréntesis sea un elemento**, como en `apple, (pear, (plum))`.</translation>
    </message>
    <message>
        <source>Brackets now nest to any depth, and always match. No regular expression can say that.</source>
        <translation>Ahora los paréntesis se anidan a cualquier profundidad y siempre están emparejados. Ninguna expresión regular puede expresar eso.</translation>
    </message>
    <message>
        <source>Shift and reduce</source>
        <translation>Desplazar y reducir</translation>
    </message>
    <message>
        <source>An LR parser reads from left to right, and builds the tree from its leaves up. The bar at the bottom replays its run. **Go to the start of the run** with Shift+F7.</source>
        <translation>Un analizador LR lee de izquierda a derecha y construye el árbol desde las hojas. La barra inferior reproduce su ejecución. **Vaya al inicio de la ejecución** con Shift+F7.</translation>
    </message>
    <message>
        <source>Nothing is read yet, and the stack holds only the start state.</source>
        <translation>Aún no se ha leído nada, y la pila solo contiene el estado inicial.</translation>
    </message>
    <message>
        <source>**Step forward with F8 until the parser shifts.** The line under the bar says what each step does.</source>
        <translation>**Avance con F8 hasta que el analizador desplace.** La línea bajo la barra dice qué hace cada paso.</translation>
    </message>
    <message>
        <source>To *shift* is to move the next token from the input to the stack.</source>
        <translation>*Desplazar* es pasar el siguiente token de la entrada a la pila.</translation>
    </message>
    <message>
        <source>The stack now ends in `id`, which is all of the right side of `F → id`. **Step on until the parser reduces.**</source>
        <translation>La pila termina ahora en `id`, que es todo el lado derecho de `F → id`. **Siga avanzando hasta que el analizador reduzca.**</translation>
    </message>
    <message>
        <source>To *reduce* is to replace a right side on top of the stack, the *handle*, by its rule&apos;s name. The tree gains a node.</source>
        <translation>*Reducir* es sustituir un lado derecho en la cima de la pila, el *mango*, por el nombre de su regla. El árbol gana un nodo.</translation>
    </message>
    <message>
        <source>With `T` on the stack and `*` next, the parser will not reduce by `E → T`, since no `*` can follow an `E`. **Step on until `T * F` is reduced.**</source>
        <translation>Con `T` en la pila y `*` a continuación, el analizador no reducirá por `E → T`, pues ningún `*` puede seguir a una `E`. **Siga avanzando hasta que se reduzca `T * F`.**</translation>
    </message>
    <message>
        <source>Three entries became one. The product is whole before the `+` is shifted, which is how these rules make `*` bind tighter.</source>
        <translation>Tres elementos se han convertido en uno. El producto está completo antes de desplazar el `+`; así dan estas reglas mayor precedencia a `*`.</translation>
    </message>
    <message>
        <source>**Play the rest with F5.**</source>
        <translation>**Reproduzca el resto con F5.**</translation>
    </message>
    <message>
        <source>The input is used up and only `E` is left, so the parser *accepts*. Read backwards, its reductions are a rightmost derivation.</source>
        <translation>La entrada se ha agotado y solo queda `E`, así que el analizador *acepta*. Leídas al revés, sus reducciones son una derivación por la derecha.</translation>
    </message>
    <message>
        <source>States and lookahead</source>
        <translation>Estados y anticipación</translation>
    </message>
    <message>
        <source>Each state of the automaton is a set of *items*: rules with a dot at the place that the parser has reached. A table says what to do in each state. **Open the Tables panel**, from View &gt; Show Panel.</source>
        <translation>Cada estado del autómata es un conjunto de *ítems*: reglas con un punto en el lugar al que ha llegado el analizador. Una tabla dice qué hacer en cada estado. **Abra el panel Tablas** desde Ver &gt; Mostrar panel.</translation>
    </message>
    <message>
        <source>This is LR(0): a state with a finished item reduces on every token. One cell, under `=`, also asks for a shift. That is a *conflict*.</source>
        <translation>Esto es LR(0): un estado con un ítem completo reduce con cualquier token. Una celda, bajo `=`, pide además un desplazamiento. Eso es un *conflicto*.</translation>
    </message>
    <message>
        <source>SLR reduces only on the tokens that can follow the rule somewhere. **Set Algorithm, in the toolbar, to SLR(1).**</source>
        <translation>SLR solo reduce con los tokens que pueden seguir a la regla en algún lugar. **En la barra de herramientas, cambie Algoritmo a SLR(1).**</translation>
    </message>
    <message>
        <source>Many cells have emptied, but the conflict stays. In `* R = R` an `=` does follow an `R`, so SLR still offers to reduce by `R → L`.</source>
        <translation>Muchas celdas se han vaciado, pero el conflicto sigue. En `* R = R` un `=` sí sigue a una `R`, así que SLR aún propone reducir por `R → L`.</translation>
    </message>
    <message>
        <source>LALR asks what can follow the rule *when the parser is in this state*. **Choose LALR(1).**</source>
        <translation>LALR pregunta qué puede seguir a la regla *cuando el analizador está en este estado*. **Elija LALR(1).**</translation>
    </message>
    <message>
        <source>The conflict is gone, with the same states. If the input begins with an `L` that is a whole `R`, only the end can come next.</source>
        <translation>El conflicto ha desaparecido, con los mismos estados. Si la entrada empieza con una `L` que es una `R` entera, solo puede seguir el final.</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>This grammar has a conflict: a state in which one token allows two actions. **Open the Conflicts panel**, from View &gt; Show Panel.</source>
        <translation>Esta gramática tiene un conflicto: un estado en el que un token permite dos acciones. **Abra el panel Conflictos** desde Ver &gt; Mostrar panel.</translation>
    </message>
    <message>
        <source>It has found one input with two trees, so the grammar is *ambiguous*. No algorithm and no lookahead can mend that.</source>
        <translation>Ha encontrado una entrada con dos árboles, así que la gramática es *ambigua*. Ningún algoritmo ni anticipación puede arreglar eso.</translation>
    </message>
    <message>
        <source>**Write the input `if cond then if cond then go else go`**, and see which `if` gets the `else`.</source>
        <translation>**Escriba la entrada `if cond then if cond then go else go`** y vea qué `if` se queda con el `else`.</translation>
    </message>
    <message>
        <source>The inner one. Left with a choice, the parser shifts, and so goes on with the statement that it began last.</source>
        <translation>El interior. Si puede elegir, el analizador desplaza, y así continúa con la sentencia que empezó en último lugar.</translation>
    </message>
    <message>
        <source>A language can avoid the question. **Put the token `end` at the end of both `if` alternatives.**</source>
        <translation>Un lenguaje puede evitar la cuestión. **Ponga el token `end` al final de las dos alternativas con `if`.**</translation>
    </message>
    <message>
        <source>No conflict is left. The input now needs an `end` for each `if`, and where you put them says which one has the `else`.</source>
        <translation>No queda ningún conflicto. La entrada necesita ahora un `end` por cada `if`, y el lugar donde los ponga dice cuál tiene el `else`.</translation>
    </message>
    <message>
        <source>Precedence</source>
        <translation>Precedencia</translation>
    </message>
    <message>
        <source>One rule for all operators is short, but does not say how they group. **Write the input `8 - 4 - 2`.**</source>
        <translation>Una sola regla para todos los operadores es breve, pero no dice cómo se agrupan. **Escriba la entrada `8 - 4 - 2`.**</translation>
    </message>
    <message>
        <source>The tree means 8 − (4 − 2), which is wrong. At the second `-` the parser could reduce or shift, and it shifted.</source>
        <translation>El árbol significa 8 − (4 − 2), lo cual es incorrecto. En el segundo `-` el analizador podía reducir o desplazar, y desplazó.</translation>
    </message>
    <message>
        <source>**Add the line `%left &apos;-&apos;` above the rule.**</source>
        <translation>**Añada la línea `%left &apos;-&apos;` encima de la regla.**</translation>
    </message>
    <message>
        <source>The tree leans left. Between equal operators, `%left` settles the conflict by reducing.</source>
        <translation>El árbol se inclina a la izquierda. Entre operadores iguales, `%left` resuelve el conflicto reduciendo.</translation>
    </message>
    <message>
        <source>Each such line binds tighter than those above it. **Declare `&apos;*&apos;` so that `8 - 4 * 2` and `8 * 4 - 2` both multiply first.**</source>
        <translation>Cada línea así tiene mayor precedencia que las de encima. **Declare `&apos;*&apos;` de modo que tanto `8 - 4 * 2` como `8 * 4 - 2` multipliquen primero.**</translation>
    </message>
    <message>
        <source>The parser compares the rule&apos;s operator with the next token. It shifts if the token binds tighter, and reduces if the rule does.</source>
        <translation>El analizador compara el operador de la regla con el siguiente token. Desplaza si el token tiene mayor precedencia, y reduce si la tiene la regla.</translation>
    </message>
    <message>
        <source>Powers bind tightest, and `8 ^ 4 ^ 2` means 8 ^ (4 ^ 2). **Declare `&apos;^&apos;` with `%right`.**</source>
        <translation>Las potencias tienen la mayor precedencia, y `8 ^ 4 ^ 2` significa 8 ^ (4 ^ 2). **Declare `&apos;^&apos;` con `%right`.**</translation>
    </message>
    <message>
        <source>Every conflict is settled. The rules are still ambiguous, but the parser is not.</source>
        <translation>Todos los conflictos están resueltos. Las reglas siguen siendo ambiguas, pero el analizador no.</translation>
    </message>
    <message>
        <source>Why LALR merges</source>
        <translation>Por qué LALR fusiona</translation>
    </message>
    <message>
        <source>Whether `c` is an `X` or a `Y` depends on the tokens before and after it. LR(1) keeps one state for `a c` and another for `b c`. **Write the input `a c e`.**</source>
        <translation>Que `c` sea una `X` o una `Y` depende de los tokens de antes y de después. LR(1) mantiene un estado para `a c` y otro para `b c`. **Escriba la entrada `a c e`.**</translation>
    </message>
    <message>
        <source>Here `c` is a `Y`. The two states have the same items, and differ only in their lookaheads. For a real language there are thousands of such copies.</source>
        <translation>Aquí `c` es una `Y`. Los dos estados tienen los mismos ítems y solo difieren en sus anticipaciones. En un lenguaje real hay miles de copias así.</translation>
    </message>
    <message>
        <source>LALR saves that room by merging all states with the same items. **Set Algorithm to LALR(1).**</source>
        <translation>LALR ahorra ese espacio fusionando todos los estados con los mismos ítems. **Cambie Algoritmo a LALR(1).**</translation>
    </message>
    <message>
        <source>There is one state fewer, and the input is rejected. The merged state has forgotten the first token, so both reductions have both lookaheads.</source>
        <translation>Hay un estado menos, y la entrada se rechaza. El estado fusionado ha olvidado el primer token, así que ambas reducciones tienen ambas anticipaciones.</translation>
    </message>
    <message>
        <source>**Open the Conflicts panel.**</source>
        <translation>**Abra el panel Conflictos.**</translation>
    </message>
    <message>
        <source>It blames the merging, not the grammar. Merging can make two reductions clash, but never a shift and a reduction: states with the same items shift the same tokens.</source>
        <translation>Culpa a la fusión, no a la gramática. La fusión puede hacer que choquen dos reducciones, pero nunca un desplazamiento y una reducción: los estados con los mismos ítems desplazan los mismos tokens.</translation>
    </message>
    <message>
        <source>IELR merges too, except where that would change what the parser does. **Choose IELR(1).**</source>
        <translation>IELR también fusiona, salvo donde eso cambiaría lo que hace el analizador. **Elija IELR(1).**</translation>
    </message>
    <message>
        <source>The input is accepted again. IELR has the power of LR(1), mostly at the size of LALR.</source>
        <translation>La entrada vuelve a aceptarse. IELR tiene la potencia de LR(1), casi siempre con el tamaño de LALR.</translation>
    </message>
    <message>
        <source>GLR: trying both</source>
        <translation>GLR: probar ambas opciones</translation>
    </message>
    <message>
        <source>These rules give the texts of even length that read the same backwards, each in only one way. **Write the input `a b b a`.**</source>
        <translation>Estas reglas dan los textos de longitud par que se leen igual al revés, cada uno de una sola manera. **Escriba la entrada `a b b a`.**</translation>
    </message>
    <message>
        <source>It is in the language, yet rejected. The parser must reduce by `S → ε` in the middle, and no fixed lookahead tells where the middle is.</source>
        <translation>Pertenece al lenguaje, pero se rechaza. El analizador debe reducir por `S → ε` en el centro, y ninguna anticipación fija dice dónde está el centro.</translation>
    </message>
    <message>
        <source>**Set Algorithm to GLR.**</source>
        <translation>**Cambie Algoritmo a GLR.**</translation>
    </message>
    <message>
        <source>Accepted. At a conflict, GLR forks its stack and takes every action.</source>
        <translation>Aceptada. Ante un conflicto, GLR bifurca su pila y realiza todas las acciones.</translation>
    </message>
    <message>
        <source>**Open the Forks panel**, from View &gt; Show Panel.</source>
        <translation>**Abra el panel Bifurcaciones** desde Ver &gt; Mostrar panel.</translation>
    </message>
    <message>
        <source>Each fork is a guess that the middle has come. A wrong guess ends at the first token that does not fit. Click a row to go there.</source>
        <translation>Cada bifurcación es una suposición de que ha llegado el centro. Una suposición errónea termina en el primer token que no encaja. Haga clic en una fila para ir allí.</translation>
    </message>
    <message>
        <source>**Add alternatives so that texts of odd length**, such as `a b a` and `b a b`, **are accepted too.**</source>
        <translation>**Añada alternativas para que los textos de longitud impar**, como `a b a` y `b a b`, **también se acepten.**</translation>
    </message>
    <message>
        <source>GLR runs any context-free grammar. The price is that an ambiguity shows only when an input meets it.</source>
        <translation>GLR ejecuta cualquier gramática libre de contexto. El precio es que una ambigüedad solo se ve cuando una entrada da con ella.</translation>
    </message>
    <message>
        <source>A first FOLD pass</source>
        <translation>Una primera pasada FOLD</translation>
    </message>
    <message>
        <source>The grammar&apos;s arrows build a tree, and a FOLD *pass* rewrites it. The one rule here matches a sum of two numbers. **Write the input `x * (0 + 1) + 2 * 3`.**</source>
        <translation>Las flechas de la gramática construyen un árbol, y una *pasada* FOLD lo reescribe. La única regla que hay aquí coincide con una suma de dos números. **Escriba la entrada `x * (0 + 1) + 2 * 3`.**</translation>
    </message>
    <message>
        <source>The Rewrites panel shows the tree before and after the pass: `0 + 1` has become `1`.</source>
        <translation>El panel Reescrituras muestra el árbol antes y después de la pasada: `0 + 1` se ha convertido en `1`.</translation>
    </message>
    <message>
        <source>Left of `-&gt;` is a pattern, and right of it what takes its place. **In the Rules panel, add a rule like the first that multiplies two numbers in a `Mul`.**</source>
        <translation>A la izquierda de `-&gt;` hay un patrón, y a la derecha, lo que ocupa su lugar. **En el panel Reglas, añada una regla como la primera que multiplique dos números de un `Mul`.**</translation>
    </message>
    <message>
        <source>`2 * 3` has become `6`.</source>
        <translation>`2 * 3` se ha convertido en `6`.</translation>
    </message>
    <message>
        <source>A rule may have a condition. **Add `Mul(x, Num(n)) if int(n) == 1 -&gt; x;`**</source>
        <translation>Una regla puede tener una condición. **Añada `Mul(x, Num(n)) if int(n) == 1 -&gt; x;`**</translation>
    </message>
    <message>
        <source>Only `x + 6` is left. The pass goes `up`, children first, so the sum was already `1` when the product was looked at.</source>
        <translation>Solo queda `x + 6`. La pasada va hacia arriba (`up`), primero los hijos, así que la suma ya era `1` cuando se examinó el producto.</translation>
    </message>
    <message>
        <source>Rewrites are steps of the run, after the parser&apos;s. **Step back with F7 to the first of them.**</source>
        <translation>Las reescrituras son pasos de la ejecución, posteriores a los del analizador. **Retroceda con F7 hasta la primera.**</translation>
    </message>
    <message>
        <source>The rule that fired is marked, and so is the node that it changed. A compiler is a row of such passes: File &gt; Examples has one.</source>
        <translation>La regla que se disparó está marcada, igual que el nodo que cambió. Un compilador es una serie de pasadas así: hay uno en Archivo &gt; Ejemplos.</translation>
    </message>
</context>
<context>
    <name>Lexing</name>
    <message>
        <source>the end of the input</source>
        <translation>el final de la entrada</translation>
    </message>
    <message>
        <source>matches just as much, but %1 is written first</source>
        <translation>abarca lo mismo, pero %1 aparece antes</translation>
    </message>
    <message>
        <source>matches just as much, but the literal %1 beats a pattern</source>
        <translation>abarca lo mismo, pero el literal %1 gana a un patrón</translation>
    </message>
    <message>
        <source>matches just as much, but %1 has priority</source>
        <translation>abarca lo mismo, pero %1 tiene prioridad</translation>
    </message>
    <message>
        <source>(error)</source>
        <translation>(error)</translation>
    </message>
    <message>
        <source>(host code)</source>
        <translation>(código anfitrión)</translation>
    </message>
    <message>
        <source>(skip)</source>
        <translation>(omitir)</translation>
    </message>
    <message>
        <source>wins with %1</source>
        <translation>gana con %1</translation>
    </message>
    <message>
        <source>matches just as much, but the grammar prefers %1</source>
        <translation>abarca lo mismo, pero la gramática prefiere %1</translation>
    </message>
    <message>
        <source>matches %1, but %2 comes first, and the first rule that matches wins</source>
        <translation>coincide con %1, pero %2 va antes, y gana la primera regla que coincide</translation>
    </message>
    <message>
        <source>matches %1, but the parser cannot take it here</source>
        <translation>coincide con %1, pero el analizador no lo admite aquí</translation>
    </message>
    <message>
        <source>matches %1, but is not in the mode %2</source>
        <translation>coincide con %1, pero no está en el modo %2</translation>
    </message>
    <message>
        <source>matches %1, but only counts at the start of a line</source>
        <translation>coincide con %1, pero solo cuenta al principio de una línea</translation>
    </message>
    <message>
        <source>differs in upper and lower case</source>
        <translation>difiere en mayúsculas y minúsculas</translation>
    </message>
    <message>
        <source>matches %1, but the scan stops before that</source>
        <translation>coincide con %1, pero la lectura se detiene antes</translation>
    </message>
    <message>
        <source>matches only %1, and the longest match wins</source>
        <translation>solo coincide con %1, y gana la coincidencia más larga</translation>
    </message>
    <message>
        <source>cannot go on at %1</source>
        <translation>no puede seguir en %1</translation>
    </message>
    <message>
        <source>This match is too long to follow past its first %L1 characters.</source>
        <translation>Esta coincidencia es demasiado larga para seguirla más allá de sus primeros %L1 caracteres.</translation>
    </message>
    <message>
        <source>The input ends here.</source>
        <translation>La entrada termina aquí.</translation>
    </message>
    <message>
        <source>No rule matches at %1.</source>
        <translation>Ninguna regla coincide en %1.</translation>
    </message>
    <message>
        <source>%1 is skipped.</source>
        <translation>Se omite %1.</translation>
    </message>
    <message>
        <source>%1 is read as %2.</source>
        <translation>%1 se lee como %2.</translation>
    </message>
    <message>
        <source>%1 %2 %3.</source>
        <translation>%1 %2 %3.</translation>
    </message>
    <message>
        <source>%1 No other rule can begin here.</source>
        <translation>%1 Ninguna otra regla puede empezar aquí.</translation>
    </message>
    <message>
        <source>read %1: the lexer stops, because state %2 has no move on it</source>
        <translation>leer %1: el analizador léxico se detiene, porque el estado %2 no tiene movimiento con ese carácter</translation>
    </message>
    <message>
        <source>read %1: the lexer goes from state %2 to state %3, where a match is complete</source>
        <translation>leer %1: el analizador léxico pasa del estado %2 al estado %3, donde se completa una coincidencia</translation>
    </message>
    <message>
        <source>read %1: the lexer goes from state %2 to state %3</source>
        <translation>leer %1: el analizador léxico pasa del estado %2 al estado %3</translation>
    </message>
</context>
<context>
    <name>Look</name>
    <message>
        <source>&amp;System</source>
        <translation>&amp;Sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>The language changes when Parsewright next starts. German and Spanish are model-translated.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Parsewright. El alemán y el español son traducciones de un modelo de lenguaje.</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Lar&amp;ger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Texto más pe&amp;queño</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>Tamaño de texto &amp;normal</translation>
    </message>
</context>
<context>
    <name>MachineTable</name>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>What each token predicts</source>
        <translation>Qué predice cada token</translation>
    </message>
</context>
<context>
    <name>Markdown</name>
    <message>
        <source>Grammar</source>
        <translation>Gramática</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Used by %1.</source>
        <translation>Se usa en %1.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Host code</source>
        <translation>Código anfitrión</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>Cannot read “%1”.</source>
        <translation>No se puede leer «%1».</translation>
    </message>
</context>
<context>
    <name>Method</name>
    <message>
        <source>%1 with backtracking</source>
        <translation>%1 con retroceso</translation>
    </message>
</context>
<context>
    <name>NetworkText</name>
    <message>
        <source>%1–%2 of %3, more…</source>
        <translation>%1–%2 de %3, más…</translation>
    </message>
</context>
<context>
    <name>Numberings</name>
    <message>
        <source>There is nothing for %1.</source>
        <translation>No hay nada para %1.</translation>
    </message>
    <message>
        <source>Its kernel is %1.</source>
        <translation>Su núcleo es %1.</translation>
    </message>
    <message>
        <source>A state is missing.</source>
        <translation>Falta un estado.</translation>
    </message>
    <message>
        <source>Follow the automaton to %1.</source>
        <translation>Siga el autómata hasta %1.</translation>
    </message>
    <message>
        <source>State %1 is one too many.</source>
        <translation>Sobra el estado %1.</translation>
    </message>
    <message>
        <source>It matches no state that is left. Two sets with the same items and the same lookaheads are one state.</source>
        <translation>No coincide con ninguno de los estados restantes. Dos conjuntos con los mismos ítems y las mismas anticipaciones son un solo estado.</translation>
    </message>
    <message>
        <source>It matches no state that is left. Under %1, two sets with the same items are one state, whatever their lookaheads.</source>
        <translation>No coincide con ninguno de los estados restantes. Con %1, dos conjuntos con los mismos ítems son un solo estado, sean cuales sean sus anticipaciones.</translation>
    </message>
    <message>
        <source>In %1, %2 does not lead to state %3.</source>
        <translation>En %1, %2 no lleva al estado %3.</translation>
    </message>
    <message>
        <source>Moving the dot over %1 gives the kernel %2, and no state of yours has it.</source>
        <translation>Pasar el punto tras %1 da el núcleo %2, y ninguno de sus estados lo tiene.</translation>
    </message>
    <message>
        <source>Moving the dot over %1 gives the kernel %2, which is state %3.</source>
        <translation>Pasar el punto tras %1 da el núcleo %2, que es el estado %3.</translation>
    </message>
    <message>
        <source>Move the dot over %1, and look for the state with that kernel.</source>
        <translation>Pase el punto tras %1 y busque el estado con ese núcleo.</translation>
    </message>
</context>
<context>
    <name>PictureText</name>
    <message>
        <source> %1: too large to draw.</source>
        <translation> %1: demasiado grande para dibujar.</translation>
    </message>
</context>
<context>
    <name>PredictionTable</name>
    <message>
        <source>(any other)</source>
        <translation>(cualquier otro)</translation>
    </message>
    <message>
        <source>conflict between %1</source>
        <translation>conflicto entre %1</translation>
    </message>
    <message>
        <source>later tokens decide between %1</source>
        <translation>los tokens posteriores deciden entre %1</translation>
    </message>
    <message>
        <source>predict %1</source>
        <translation>predecir %1</translation>
    </message>
    <message>
        <source>choice</source>
        <translation>elección</translation>
    </message>
    <message>
        <source>option</source>
        <translation>opción</translation>
    </message>
    <message>
        <source>repetition</source>
        <translation>repetición</translation>
    </message>
    <message>
        <source>operators</source>
        <translation>operadores</translation>
    </message>
    <message>
        <source>%1, %2 at %3:%4</source>
        <translation>%1, %2 en %3:%4</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>state %1 on %2: shift for %3, or reduce by %4</source>
        <translation>estado %1 con %2: desplazar para %3, o reducir por %4</translation>
    </message>
    <message>
        <source>state %1 on %2: reduce by %3, or by %4</source>
        <translation>estado %1 con %2: reducir por %3, o por %4</translation>
    </message>
    <message>
        <source>LR(0) reduces whatever comes next</source>
        <translation>LR(0) reduce venga lo que venga después</translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2)</source>
        <translation>%1 está en FOLLOW(%2)</translation>
    </message>
    <message>
        <source>%1 has this conflict because it merges the %2 states %3</source>
        <translation>%1 tiene este conflicto porque fusiona los estados %3 de %2</translation>
    </message>
    <message>
        <source>only %1 has this conflict: under %2, %3 is no lookahead of %4 here</source>
        <translation>solo %1 tiene este conflicto: con %2, %3 no es aquí anticipación de %4</translation>
    </message>
    <message>
        <source>%1 and %2 both have a conflict here, between other reductions</source>
        <translation>tanto %1 como %2 tienen aquí un conflicto, entre otras reducciones</translation>
    </message>
    <message>
        <source>both methods have this conflict</source>
        <translation>ambos métodos tienen este conflicto</translation>
    </message>
    <message>
        <source>%1 has no lexer, so the tokens&apos; patterns are left out</source>
        <translation>%1 no tiene analizador léxico, así que se omiten los patrones de los tokens</translation>
    </message>
    <message>
        <source>%1 cannot spell the token %2 as this grammar does</source>
        <translation>%1 no puede escribir el token %2 como lo hace esta gramática</translation>
    </message>
    <message>
        <source>%1 cannot shape trees, so this and the other rules give plain ones</source>
        <translation>%1 no puede moldear árboles, así que esta regla y las demás los dan sin moldear</translation>
    </message>
    <message>
        <source>this and all other host code is left out of the %1 output</source>
        <translation>este código anfitrión y todo el demás se omiten en la salida %1</translation>
    </message>
    <message>
        <source>value types are left out of the %1 output</source>
        <translation>los tipos de valor se omiten en la salida %1</translation>
    </message>
    <message>
        <source>export options such as %2 are left out of the %1 output</source>
        <translation>las opciones de exportación como %2 se omiten en la salida %1</translation>
    </message>
    <message>
        <source>%1 has no ordered choice, so here and elsewhere the alternatives may conflict</source>
        <translation>%1 no tiene elección ordenada, así que las alternativas pueden entrar en conflicto aquí y en otros lugares</translation>
    </message>
    <message>
        <source>%1 has no error points or required tokens, so errors may be found elsewhere</source>
        <translation>%1 no tiene puntos de error ni tokens obligatorios, así que los errores pueden detectarse en otro lugar</translation>
    </message>
    <message>
        <source>%1 cannot say where white space may stand</source>
        <translation>%1 no puede indicar dónde puede haber espacio en blanco</translation>
    </message>
    <message>
        <source>in %1 the start rule must match the whole input</source>
        <translation>en %1 la regla inicial debe abarcar toda la entrada</translation>
    </message>
    <message>
        <source>the %1 output has one start rule, so %2 is not one</source>
        <translation>la salida %1 tiene una sola regla inicial, así que %2 no lo es</translation>
    </message>
    <message>
        <source>in %1 a null value does not end a repetition</source>
        <translation>en %1 un valor nulo no termina una repetición</translation>
    </message>
    <message>
        <source>%1 cannot include files, so %2 is an ordinary token</source>
        <translation>%1 no puede incluir archivos, así que %2 es un token normal</translation>
    </message>
    <message>
        <source>%1 cannot ask for %2, so the grammar may have conflicts that it has not now</source>
        <translation>%1 no puede pedir %2, así que la gramática puede tener conflictos que ahora no tiene</translation>
    </message>
    <message>
        <source>the merging of readings is left out of the %1 output</source>
        <translation>la fusión de lecturas se omite en la salida %1</translation>
    </message>
    <message>
        <source>the ranks that choose between readings are left out of the %1 output</source>
        <translation>los rangos que eligen entre lecturas se omiten en la salida %1</translation>
    </message>
    <message>
        <source>in the %1 output, an operator has one precedence in all rules</source>
        <translation>en la salida %1, un operador tiene la misma precedencia en todas las reglas</translation>
    </message>
    <message>
        <source>the expected numbers of conflicts are left out of the %1 output</source>
        <translation>los números de conflictos esperados se omiten en la salida %1</translation>
    </message>
    <message>
        <source>%1 has no precedence, so the grammar may be ambiguous</source>
        <translation>%1 no tiene precedencia, así que la gramática puede ser ambigua</translation>
    </message>
    <message>
        <source>in %1 a level has one associativity, so %2 takes that of its level</source>
        <translation>en %1 un nivel tiene una sola asociatividad, así que %2 toma la de su nivel</translation>
    </message>
    <message>
        <source>%1 has no error recovery, so %2 is an ordinary terminal</source>
        <translation>%1 no tiene recuperación de errores, así que %2 es un terminal normal</translation>
    </message>
    <message>
        <source>%1 has no symbol for the end of the input, so it is left out</source>
        <translation>%1 no tiene símbolo para el final de la entrada, así que se omite</translation>
    </message>
    <message>
        <source>in %1 a label is used once in an alternative, so this second %2 is left out</source>
        <translation>en %1 una etiqueta se usa una sola vez por alternativa, así que se omite esta segunda %2</translation>
    </message>
    <message>
        <source>the file does not begin with the line &quot;%1&quot;</source>
        <translation>el archivo no empieza con la línea «%1»</translation>
    </message>
    <message>
        <source>the file is of format %1, and this Parsewright reads format %2</source>
        <translation>el archivo tiene el formato %1, y este Parsewright lee el formato %2</translation>
    </message>
    <message>
        <source>expected a question, which begins with ===, an indented line that goes on with the setting above it, or one of the settings %1</source>
        <translation>se esperaba una pregunta, que empieza con ===, una línea sangrada que continúe el ajuste anterior, o uno de los ajustes %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has come before</source>
        <translation>«%1» ya apareció antes</translation>
    </message>
    <message>
        <source>%1 takes only %2</source>
        <translation>%1 solo admite %2</translation>
    </message>
    <message>
        <source>after === comes a method (%1), if the question has one, and then one of %2</source>
        <translation>tras === va un método (%1), si la pregunta lo tiene, y luego uno de %2</translation>
    </message>
    <message>
        <source>before %1 comes one of the methods %2</source>
        <translation>antes de %1 va uno de los métodos %2</translation>
    </message>
    <message>
        <source>there is no question; one begins with a line such as &quot;=== slr table&quot;</source>
        <translation>no hay ninguna pregunta; una pregunta empieza con una línea como «=== slr table»</translation>
    </message>
    <message>
        <source>this question needs a grammar, indented under a line &quot;grammar:&quot; before the first question</source>
        <translation>esta pregunta necesita una gramática, sangrada bajo una línea «grammar:» antes de la primera pregunta</translation>
    </message>
    <message>
        <source>in the grammar: %1</source>
        <translation>en la gramática: %1</translation>
    </message>
    <message>
        <source>in the question&apos;s input: %1</source>
        <translation>en la entrada de la pregunta: %1</translation>
    </message>
    <message>
        <source>the grammar has no rule %1</source>
        <translation>la gramática no tiene ninguna regla %1</translation>
    </message>
    <message>
        <source>the symbols &quot;%1&quot; lead from the start to no state</source>
        <translation>los símbolos «%1» no llevan del inicio a ningún estado</translation>
    </message>
    <message>
        <source>a symbol must follow %1</source>
        <translation>tras %1 debe ir un símbolo</translation>
    </message>
    <message>
        <source>the automaton has %1 states, and a question may ask for at most %2; ask for single states and rows</source>
        <translation>el autómata tiene %1 estados, y una pregunta puede pedir %2 como máximo; pida estados y filas sueltos</translation>
    </message>
    <message>
        <source>the parser takes more than %1 actions on this input</source>
        <translation>el analizador realiza más de %1 acciones con esta entrada</translation>
    </message>
    <message>
        <source>on this input the LL(1) parser meets a conflict, in %1 on %2</source>
        <translation>con esta entrada el analizador LL(1) encuentra un conflicto, en %1 con %2</translation>
    </message>
    <message>
        <source>the question needs a string to accept, on a line &quot;accept: ...&quot;</source>
        <translation>la pregunta necesita una cadena que aceptar, en una línea «accept: ...»</translation>
    </message>
    <message>
        <source>the solution does not answer the question: %1</source>
        <translation>la solución no responde a la pregunta: %1</translation>
    </message>
    <message>
        <source>the exercise has no question &quot;%1&quot;</source>
        <translation>el ejercicio no tiene ninguna pregunta «%1»</translation>
    </message>
    <message>
        <source>these answers are to the exercise &quot;%1&quot;</source>
        <translation>estas respuestas son del ejercicio «%1»</translation>
    </message>
    <message>
        <source>%1 rejects &quot;%2&quot;, which IELR accepts: it cannot tell that %4 does not follow %3 there, and precedence then rules out the shift</source>
        <translation>%1 rechaza «%2», que IELR acepta: no puede saber que %4 no sigue ahí a %3, y la precedencia descarta entonces el desplazamiento</translation>
    </message>
    <message>
        <source>%1 gets its precedence here</source>
        <translation>%1 recibe aquí su precedencia</translation>
    </message>
    <message>
        <source>nothing says how the operators of %2 group: %1</source>
        <translation>nada dice cómo se agrupan los operadores de %2: %1</translation>
    </message>
    <message>
        <source>a dangling %1 can belong to an inner or an outer %2</source>
        <translation>un %1 colgante puede pertenecer a un %2 interior o a uno exterior</translation>
    </message>
    <message>
        <source>%2 can end before %1, or the parser can read on</source>
        <translation>%2 puede terminar antes de %1, o el analizador puede seguir leyendo</translation>
    </message>
    <message>
        <source>nothing marks where one part of %2 ends, as %1 can go on with it or begin the next</source>
        <translation>nada marca dónde termina una parte de %2, pues %1 puede continuarla o empezar la siguiente</translation>
    </message>
    <message>
        <source>both %1 and %2 fit the same text</source>
        <translation>tanto %1 como %2 encajan con el mismo texto</translation>
    </message>
    <message>
        <source>The grammar is ambiguous: one input has two trees.</source>
        <translation>La gramática es ambigua: una entrada tiene dos árboles.</translation>
    </message>
    <message>
        <source>The algorithm makes this conflict, by merging what follows in different places. %1 does not have it.</source>
        <translation>El algoritmo crea este conflicto al fusionar lo que sigue en lugares distintos. %1 no lo tiene.</translation>
    </message>
    <message>
        <source>One token is too few to decide: it takes %2 tokens of lookahead. %1 does not have this conflict.</source>
        <translation>Un token no basta para decidir: hacen falta %2 tokens de anticipación. %1 no tiene este conflicto.</translation>
    </message>
    <message>
        <source>Undecided: the search found no input with two trees, and a few more tokens of lookahead do not settle it.</source>
        <translation>Sin determinar: la búsqueda no encontró ninguna entrada con dos árboles, y unos pocos tokens más de anticipación no lo resuelven.</translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation>desplazar %1</translation>
    </message>
    <message>
        <source>reduce %1</source>
        <translation>reducir por %1</translation>
    </message>
    <message>
        <source>shift/reduce on %1: %2</source>
        <translation>desplazamiento/reducción con %1: %2</translation>
    </message>
    <message>
        <source>reduce/reduce on %1: %2</source>
        <translation>reducción/reducción con %1: %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message>
        <source>Give the operators their usual precedence</source>
        <translation>Dar a los operadores su precedencia habitual</translation>
    </message>
    <message>
        <source>Group to the left</source>
        <translation>Agrupar por la izquierda</translation>
    </message>
    <message>
        <source>Group to the right</source>
        <translation>Agrupar por la derecha</translation>
    </message>
    <message>
        <source>Bind tightest, and group to the left</source>
        <translation>Dar la mayor precedencia y agrupar por la izquierda</translation>
    </message>
    <message>
        <source>Bind loosest, and group to the left</source>
        <translation>Dar la menor precedencia y agrupar por la izquierda</translation>
    </message>
    <message>
        <source>Bind tightest, and group to the right</source>
        <translation>Dar la mayor precedencia y agrupar por la derecha</translation>
    </message>
    <message>
        <source>Give %1 to the innermost</source>
        <translation>Asignar %1 al más interno</translation>
    </message>
    <message>
        <source>Always shift</source>
        <translation>Desplazar siempre</translation>
    </message>
    <message>
        <source>Always reduce</source>
        <translation>Reducir siempre</translation>
    </message>
    <message>
        <source>Then rejected: %1</source>
        <translation>Pasa a rechazarse: %1</translation>
    </message>
    <message>
        <source>Then accepted: %1</source>
        <translation>Pasa a aceptarse: %1</translation>
    </message>
    <message>
        <source>Gets another tree: %1</source>
        <translation>Obtiene otro árbol: %1</translation>
    </message>
    <message>
        <source>Stays rejected, though the rules derive it: %1</source>
        <translation>Se sigue rechazando, aunque se deriva de las reglas: %1</translation>
    </message>
    <message>
        <source>The parser does on every input what it does now.</source>
        <translation>El analizador hace con cada entrada lo mismo que ahora.</translation>
    </message>
    <message>
        <source>No input that changes was found up to length %1.</source>
        <translation>No se encontró ninguna entrada que cambie hasta la longitud %1.</translation>
    </message>
    <message>
        <source>level %1, grouping to the left: %2</source>
        <translation>nivel %1, agrupa por la izquierda: %2</translation>
    </message>
    <message>
        <source>level %1, grouping to the right: %2</source>
        <translation>nivel %1, agrupa por la derecha: %2</translation>
    </message>
    <message>
        <source>level %1, not associative: %2</source>
        <translation>nivel %1, no asociativo: %2</translation>
    </message>
    <message>
        <source>level %1: %2</source>
        <translation>nivel %1: %2</translation>
    </message>
    <message>
        <source>%1 is reduced before %2, to group to the left</source>
        <translation>%1 se reduce antes de %2, para agrupar por la izquierda</translation>
    </message>
    <message>
        <source>%1 waits for %2 to be shifted, to group to the right</source>
        <translation>%1 espera a que se desplace %2, para agrupar por la derecha</translation>
    </message>
    <message>
        <source>%1 followed by %2 is a syntax error</source>
        <translation>%1 seguido de %2 es un error de sintaxis</translation>
    </message>
    <message>
        <source>%1 is reduced before the looser %2</source>
        <translation>%1 se reduce antes de %2, de menor precedencia</translation>
    </message>
    <message>
        <source>%1 waits for the tighter %2 to be shifted</source>
        <translation>%1 espera a que se desplace %2, de mayor precedencia</translation>
    </message>
    <message>
        <source>%1 begins %2, in %3</source>
        <translation>%1 inicia %2, en %3</translation>
    </message>
    <message>
        <source>%1 can begin %2, as what is before it can be empty in %3</source>
        <translation>%1 puede iniciar %2, pues lo que lo precede puede ser vacío en %3</translation>
    </message>
    <message>
        <source>%1 follows %2, in %3</source>
        <translation>%1 sigue a %2, en %3</translation>
    </message>
    <message>
        <source>%1 can follow %2, as what is between them can be empty in %3</source>
        <translation>%1 puede seguir a %2, pues lo que hay entre ambos puede ser vacío en %3</translation>
    </message>
    <message>
        <source>what follows %2 follows %1, which ends %3</source>
        <translation>lo que sigue a %2 sigue a %1, que está al final de %3</translation>
    </message>
    <message>
        <source>what follows %2 follows %1, as what is after it can be empty in %3</source>
        <translation>lo que sigue a %2 sigue a %1, pues lo que viene después puede ser vacío en %3</translation>
    </message>
    <message>
        <source>%1 can follow the %2 that begins in state %4, in %3</source>
        <translation>%1 puede seguir al %2 que empieza en el estado %4, en %3</translation>
    </message>
    <message>
        <source>what follows %2 follows the %1 that begins in state %4, which can end %3</source>
        <translation>lo que sigue a %2 sigue al %1 que empieza en el estado %4, que puede estar al final de %3</translation>
    </message>
    <message>
        <source>no way to this state calls for it, but the algorithm takes all of FOLLOW(%1)</source>
        <translation>ningún camino a este estado lo requiere, pero el algoritmo toma todo FOLLOW(%1)</translation>
    </message>
    <message>
        <source>it cannot follow %1, but the algorithm reduces on every token</source>
        <translation>no puede seguir a %1, pero el algoritmo reduce con cualquier token</translation>
    </message>
    <message>
        <source>there is no target %1</source>
        <translation>no existe el destino %1</translation>
    </message>
    <message>
        <source>an export needs a grammar, or FOLD rules, or both</source>
        <translation>una exportación necesita una gramática, reglas FOLD o ambas cosas</translation>
    </message>
    <message>
        <source>the grammar has errors, so it cannot be exported</source>
        <translation>la gramática tiene errores, así que no se puede exportar</translation>
    </message>
    <message>
        <source>the rules have errors, so they cannot be exported</source>
        <translation>las reglas tienen errores, así que no se pueden exportar</translation>
    </message>
    <message>
        <source>only passes can call %1, because it takes or gives trees</source>
        <translation>solo las pasadas pueden llamar a %1, porque recibe o devuelve árboles</translation>
    </message>
    <message>
        <source>%1 is left out, because there is no grammar</source>
        <translation>se omite %1, porque no hay gramática</translation>
    </message>
    <message>
        <source>a GLR parser cannot be exported to %1, only to %2</source>
        <translation>un analizador GLR no se puede exportar a %1, solo a %2</translation>
    </message>
    <message>
        <source>FOLD rules cannot be exported to %1, only to %2</source>
        <translation>las reglas FOLD no se pueden exportar a %1, solo a %2</translation>
    </message>
    <message>
        <source>the grammar has no action set %1; the choices are %2</source>
        <translation>la gramática no tiene el conjunto de acciones %1; las opciones son %2</translation>
    </message>
    <message>
        <source>$%1 stands for values of different types here; give each its own label</source>
        <translation>$%1 representa aquí valores de tipos distintos; dé a cada uno su propia etiqueta</translation>
    </message>
    <message>
        <source>%1 was not found; install it, on Debian with: apt install %2</source>
        <translation>no se encontró %1; instálelo, en Debian con: apt install %2</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 falló:
%2</translation>
    </message>
    <message>
        <source>the action set %1 is written in %2, so the %3 export leaves it out</source>
        <translation>el conjunto de acciones %1 está escrito en %2, así que la exportación a %3 lo omite</translation>
    </message>
    <message>
        <source>the action set %1 is left out, because a %2 export carries no host code</source>
        <translation>se omite el conjunto de acciones %1, porque una exportación a %2 no lleva código anfitrión</translation>
    </message>
    <message>
        <source>the action set %1 is left out, because it was not chosen (--actions %1)</source>
        <translation>se omite el conjunto de acciones %1, porque no se eligió (--actions %1)</translation>
    </message>
    <message>
        <source>the class cannot parse from %1, because the grammar has errors with --start %1</source>
        <translation>la clase no puede analizar desde %1, porque la gramática tiene errores con --start %1</translation>
    </message>
    <message>
        <source>this and all other host code that is in no action set is left out</source>
        <translation>se omiten este código anfitrión y todo el demás que no esté en un conjunto de acciones</translation>
    </message>
    <message>
        <source>the Lean export needs LR tables with one token of lookahead, and this parser is %1; try --algorithm ielr --lookahead 1</source>
        <translation>la exportación a Lean necesita tablas LR con un token de anticipación, y este analizador es %1; pruebe --algorithm ielr --lookahead 1</translation>
    </message>
    <message>
        <source>the Lean export cannot shape a tree from a child&apos;s own children</source>
        <translation>la exportación a Lean no puede moldear un árbol con los hijos de un hijo</translation>
    </message>
    <message>
        <source>a main program needs a lexer, and this Lean export has none</source>
        <translation>un programa principal necesita un analizador léxico, y esta exportación a Lean no lo tiene</translation>
    </message>
    <message>
        <source>a parser in Lean cannot write a trace</source>
        <translation>un analizador en Lean no puede escribir una traza</translation>
    </message>
    <message>
        <source>the Lean export has no setting %1; the settings are %2</source>
        <translation>la exportación a Lean no tiene el ajuste %1; los ajustes son %2</translation>
    </message>
    <message>
        <source>%1 cannot be %2; write it like %3</source>
        <translation>%1 no puede ser %2; escríbalo como %3</translation>
    </message>
    <message>
        <source>conflicts were settled here and maybe elsewhere, so the parser need not find every tree: safety and soundness are proved, but parser_complete and parser_unambiguous are absent</source>
        <translation>se resolvieron conflictos aquí y quizá en otros lugares, así que el analizador puede no encontrar todos los árboles: se demuestran la seguridad y la corrección, pero faltan parser_complete y parser_unambiguous</translation>
    </message>
    <message>
        <source>the Lean export has no lexer and takes tokens, because this lexer needs more than the longest match of regular expressions over characters</source>
        <translation>la exportación a Lean no tiene analizador léxico y recibe tokens, porque este analizador léxico necesita más que la coincidencia más larga de expresiones regulares sobre caracteres</translation>
    </message>
    <message>
        <source>the parser in Lean accepts only a whole input, never a prefix</source>
        <translation>el analizador en Lean solo acepta una entrada entera, nunca un prefijo</translation>
    </message>
    <message>
        <source>the parser in Lean stops at the first error; `error` is a token like any other</source>
        <translation>el analizador en Lean se detiene en el primer error; `error` es un token como cualquier otro</translation>
    </message>
    <message>
        <source>where this pattern takes any byte beyond ASCII, the lexer in Lean takes a whole character</source>
        <translation>donde este patrón toma cualquier byte fuera de ASCII, el analizador léxico en Lean toma un carácter entero</translation>
    </message>
    <message>
        <source>the module %1 is yours to supply, as %2 in the package</source>
        <translation>usted debe aportar el módulo %1, como %2 en el paquete</translation>
    </message>
    <message>
        <source>%1 is left out, because it needs %2</source>
        <translation>se omite %1, porque necesita %2</translation>
    </message>
    <message>
        <source>the folder has a Lake package of its own, so only modules are written; `lake build +%1` checks the proofs</source>
        <translation>la carpeta tiene su propio paquete Lake, así que solo se escriben módulos; `lake build +%1` comprueba las demostraciones</translation>
    </message>
    <message>
        <source>only a Yacc or Bison grammar can be exported in place of Bison&apos;s parser</source>
        <translation>solo una gramática de Yacc o Bison se puede exportar para sustituir al analizador de Bison</translation>
    </message>
    <message>
        <source>a parser in place of Bison&apos;s is written in C (--target c)</source>
        <translation>un analizador que sustituye al de Bison se escribe en C (--target c)</translation>
    </message>
    <message>
        <source>a parser in place of Bison&apos;s is deterministic LR with one token of lookahead, not %1</source>
        <translation>un analizador que sustituye al de Bison es LR determinista con un token de anticipación, no %1</translation>
    </message>
    <message>
        <source>%1 is not supported in a parser that takes the place of Bison&apos;s</source>
        <translation>%1 no se admite en un analizador que sustituye al de Bison</translation>
    </message>
    <message>
        <source>a second %start symbol is not supported in a parser that takes the place of Bison&apos;s</source>
        <translation>no se admite un segundo símbolo %start en un analizador que sustituye al de Bison</translation>
    </message>
    <message>
        <source>%1 is not supported as the value of %2; the choices are %3</source>
        <translation>%1 no se admite como valor de %2; las opciones son %3</translation>
    </message>
    <message>
        <source>%1 cannot be used together with %2</source>
        <translation>%1 no se puede usar junto con %2</translation>
    </message>
    <message>
        <source>%1 is not the name of a file inside the export&apos;s folder</source>
        <translation>%1 no es el nombre de un archivo dentro de la carpeta de la exportación</translation>
    </message>
    <message>
        <source>this parameter has no name</source>
        <translation>este parámetro no tiene nombre</translation>
    </message>
    <message>
        <source>%1 already has a %2</source>
        <translation>%1 ya tiene %2</translation>
    </message>
    <message>
        <source>%1 already has the type &lt;%2&gt;</source>
        <translation>%1 ya tiene el tipo &lt;%2&gt;</translation>
    </message>
    <message>
        <source>%1 refers to no symbol that this code can see</source>
        <translation>%1 no se refiere a ningún símbolo visible para este código</translation>
    </message>
    <message>
        <source>%1 could refer to several symbols; give one a name in brackets</source>
        <translation>%1 podría referirse a varios símbolos; dé a uno un nombre entre corchetes</translation>
    </message>
    <message>
        <source>%1 has no declared type</source>
        <translation>%1 no tiene un tipo declarado</translation>
    </message>
    <message>
        <source>expected pass, fn, type, keys or var, but found %1</source>
        <translation>se esperaba pass, fn, type, keys o var, pero se encontró %1</translation>
    </message>
    <message>
        <source>expected up, down or both after %1</source>
        <translation>se esperaba up, down o both después de %1</translation>
    </message>
    <message>
        <source>expected an expression after %1</source>
        <translation>se esperaba una expresión después de %1</translation>
    </message>
    <message>
        <source>expected a pattern after %1</source>
        <translation>se esperaba un patrón después de %1</translation>
    </message>
    <message>
        <source>expected a type after %1</source>
        <translation>se esperaba un tipo después de %1</translation>
    </message>
    <message>
        <source>there is nothing to evaluate</source>
        <translation>no hay nada que evaluar</translation>
    </message>
    <message>
        <source>the expression ends before %1</source>
        <translation>la expresión termina antes de %1</translation>
    </message>
    <message>
        <source>this pass does not go %1; one that goes both ways does</source>
        <translation>esta pasada no va en el sentido %1; una con both va en ambos</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 no es un número</translation>
    </message>
    <message>
        <source>%1 does not fit in 64 bits</source>
        <translation>%1 no cabe en 64 bits</translation>
    </message>
    <message>
        <source>the rules are larger than the limit of %1 MiB</source>
        <translation>las reglas superan el límite de %1 MiB</translation>
    </message>
    <message>
        <source>too many lists, texts and records are held at once; give a long list&apos;s type, or split the code</source>
        <translation>se retienen demasiadas listas, textos y registros a la vez; indique el tipo de una lista larga o divida el código</translation>
    </message>
    <message>
        <source>%1 is declared twice</source>
        <translation>%1 se declara dos veces</translation>
    </message>
    <message>
        <source>the name of a type or a constructor begins with a capital, unlike %1</source>
        <translation>el nombre de un tipo o de un constructor empieza con mayúscula, a diferencia de %1</translation>
    </message>
    <message>
        <source>a type has at most %1 constructors, and each at most %2 fields</source>
        <translation>un tipo tiene como máximo %1 constructores, y cada uno como máximo %2 campos</translation>
    </message>
    <message>
        <source>this is not a type; there are bool, int, word, float, text, tree, [lists] and the declared ones</source>
        <translation>esto no es un tipo; existen bool, int, word, float, text, tree, [listas] y los declarados</translation>
    </message>
    <message>
        <source>%1 needs a first value</source>
        <translation>%1 necesita un valor inicial</translation>
    </message>
    <message>
        <source>the type of %1 cannot be told from its first value; write it, as in: var %1: [tree] = []</source>
        <translation>el tipo de %1 no se deduce de su valor inicial; escríbalo, como en: var %1: [tree] = []</translation>
    </message>
    <message>
        <source>the first value of a variable outside a pass cannot call a function of the rules</source>
        <translation>el valor inicial de una variable fuera de una pasada no puede llamar a una función de las reglas</translation>
    </message>
    <message>
        <source>the variable %1 is not bound here</source>
        <translation>la variable %1 no está ligada aquí</translation>
    </message>
    <message>
        <source>there is no function %1; to build a node of that name, write `%1`</source>
        <translation>no existe la función %1; para construir un nodo con ese nombre, escriba `%1`</translation>
    </message>
    <message>
        <source>did you mean %1?</source>
        <translation>¿quiso decir %1?</translation>
    </message>
    <message>
        <source>the number of arguments of %1 is %2, not %3</source>
        <translation>el número de argumentos de %1 es %2, no %3</translation>
    </message>
    <message>
        <source>%1 does not take %2 as its number of arguments</source>
        <translation>%1 no admite %2 como número de argumentos</translation>
    </message>
    <message>
        <source>expected a value of type %1, but this is of type %2</source>
        <translation>se esperaba un valor de tipo %1, pero esto es de tipo %2</translation>
    </message>
    <message>
        <source>expected a value of type %1, but this is of type %2, and gives no value</source>
        <translation>se esperaba un valor de tipo %1, pero esto es de tipo %2 y no da ningún valor</translation>
    </message>
    <message>
        <source>a value is needed here, and none is given</source>
        <translation>aquí hace falta un valor y no se da ninguno</translation>
    </message>
    <message>
        <source>%1 does not take (%2)</source>
        <translation>%1 no admite (%2)</translation>
    </message>
    <message>
        <source>%1 does not take (%2); int() and float() read a number from a tree</source>
        <translation>%1 no admite (%2); int() y float() leen un número de un árbol</translation>
    </message>
    <message>
        <source>%1 is not a constructor of %2</source>
        <translation>%1 no es un constructor de %2</translation>
    </message>
    <message>
        <source>expected a list, but this is of type %1</source>
        <translation>se esperaba una lista, pero esto es de tipo %1</translation>
    </message>
    <message>
        <source>expected the name of a function, or fn(...) -&gt; ..., whose number of parameters is %1</source>
        <translation>se esperaba el nombre de una función, o fn(...) -&gt; ..., cuyo número de parámetros sea %1</translation>
    </message>
    <message>
        <source>expected a variable, declared by var, that holds a list</source>
        <translation>se esperaba una variable, declarada con var, que contenga una lista</translation>
    </message>
    <message>
        <source>expected a map, declared as in: var names: map(int)</source>
        <translation>se esperaba un mapa, declarado como en: var names: map(int)</translation>
    </message>
    <message>
        <source>%1 is a map, and no value; look into it with %1[key]</source>
        <translation>%1 es un mapa, no un valor; consúltelo con %1[key]</translation>
    </message>
    <message>
        <source>only a variable that var declares, or an entry of a map, can be given a value</source>
        <translation>solo se puede asignar un valor a una variable declarada con var o a una entrada de un mapa</translation>
    </message>
    <message>
        <source>fn can stand only as an argument of map, filter, reduceLeft, reduceRight, any and all</source>
        <translation>fn solo puede ir como argumento de map, filter, reduceLeft, reduceRight, any y all</translation>
    </message>
    <message>
        <source>this can stand only in a pattern, or among the children of a node or the members of a list</source>
        <translation>esto solo puede ir en un patrón, o entre los hijos de un nodo o los elementos de una lista</translation>
    </message>
    <message>
        <source>a set of keys can be matched but not built; node(key(x), ...) takes the key of another tree</source>
        <translation>un conjunto de claves se puede reconocer, pero no construir; node(key(x), ...) toma la clave de otro árbol</translation>
    </message>
    <message>
        <source>a new token needs its text, and nothing else, in parentheses</source>
        <translation>un token nuevo necesita su texto, y nada más, entre paréntesis</translation>
    </message>
    <message>
        <source>this pattern cannot match a value of type %1</source>
        <translation>este patrón no puede coincidir con un valor de tipo %1</translation>
    </message>
    <message>
        <source>a pattern has at most one rest, written as .. or ..name</source>
        <translation>un patrón tiene como máximo un resto, escrito .. o ..nombre</translation>
    </message>
    <message>
        <source>each choice of a pattern must bind the same variables, to the same types</source>
        <translation>cada opción de un patrón debe ligar las mismas variables, con los mismos tipos</translation>
    </message>
    <message>
        <source>this rule never fires, because earlier ones match all that it does</source>
        <translation>esta regla nunca se dispara, porque las anteriores ya cubren todo lo que ella reconoce</translation>
    </message>
    <message>
        <source>this case is never taken, because earlier ones match all that it does</source>
        <translation>este caso nunca se elige, porque los anteriores ya cubren todo lo que él reconoce</translation>
    </message>
    <message>
        <source>this match has no case for %1</source>
        <translation>este match no tiene ningún caso para %1</translation>
    </message>
    <message>
        <source>neither the grammar nor a pass up to this one builds a node %1</source>
        <translation>ni la gramática ni ninguna pasada hasta esta construyen un nodo %1</translation>
    </message>
    <message>
        <source>%1 is a token, not a node; match it with a % before its name</source>
        <translation>%1 es un token, no un nodo; en el patrón, ponga un % antes de su nombre</translation>
    </message>
    <message>
        <source>the grammar has no token %1</source>
        <translation>la gramática no tiene el token %1</translation>
    </message>
    <message>
        <source>neither the grammar nor a pass up to this one labels a child %1</source>
        <translation>ni la gramática ni ninguna pasada hasta esta dan a un hijo la etiqueta %1</translation>
    </message>
    <message>
        <source>the number of children of %1 is %2, but this pattern asks for %3</source>
        <translation>el número de hijos de %1 es %2, pero este patrón pide %3</translation>
    </message>
    <message>
        <source>%1 is built here with %2 as its number of children, where the grammar gives it %3, and no rule matches that</source>
        <translation>%1 se construye aquí con %2 como número de hijos, mientras que la gramática le da %3, y ninguna regla coincide con eso</translation>
    </message>
    <message>
        <source>%1 is new, and may be a slip for %2</source>
        <translation>%1 no ha aparecido antes y puede ser una errata por %2</translation>
    </message>
    <message>
        <source>%1 stands only in a pass or outside one; in a block, bind a value with let</source>
        <translation>%1 solo va en una pasada o fuera de ella; en un bloque, ligue un valor con let</translation>
    </message>
    <message>
        <source>++ joins texts or lists, and a tree could mean either; write [..a, ..b], [a, b] or text(a) ++ text(b)</source>
        <translation>++ une textos o listas, y un árbol podría ser ambas cosas; escriba [..a, ..b], [a, b] o text(a) ++ text(b)</translation>
    </message>
    <message>
        <source>a tree can be anything, so a match on one needs a last case for _</source>
        <translation>un árbol puede ser cualquier cosa, así que un match sobre él necesita un último caso para _</translation>
    </message>
    <message>
        <source>%1 is a variable here, and matches everything; a node is %1(..), and a token has a % before its name</source>
        <translation>%1 es aquí una variable y coincide con todo; un nodo es %1(..), y un token lleva un % antes de su nombre</translation>
    </message>
    <message>
        <source>no child of %2 is ever labelled %1</source>
        <translation>ningún hijo de %2 lleva nunca la etiqueta %1</translation>
    </message>
    <message>
        <source>error takes the place first, and then the message</source>
        <translation>error recibe primero el lugar y después el mensaje</translation>
    </message>
    <message>
        <source>%1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the result is too large for its type</source>
        <translation>el resultado es demasiado grande para su tipo</translation>
    </message>
    <message>
        <source>division by zero</source>
        <translation>división por cero</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as that kind of number</source>
        <translation>&quot;%1&quot; no se puede leer como un número de ese tipo</translation>
    </message>
    <message>
        <source>a position or an argument is out of range</source>
        <translation>una posición o un argumento está fuera de rango</translation>
    </message>
    <message>
        <source>the map has no entry &quot;%1&quot;</source>
        <translation>el mapa no tiene la entrada &quot;%1&quot;</translation>
    </message>
    <message>
        <source>leave has no scope to leave</source>
        <translation>leave no tiene ningún ámbito del que salir</translation>
    </message>
    <message>
        <source>a value does not match its pattern</source>
        <translation>un valor no coincide con su patrón</translation>
    </message>
    <message>
        <source>the rules have not ended within the limit on work</source>
        <translation>las reglas no han terminado dentro del límite de trabajo</translation>
    </message>
    <message>
        <source>what the rules build has passed the limit on memory</source>
        <translation>lo que construyen las reglas ha superado el límite de memoria</translation>
    </message>
    <message>
        <source>calls are nested past the limit on depth</source>
        <translation>las llamadas anidadas superan el límite de profundidad</translation>
    </message>
    <message>
        <source>it happened here in the rules</source>
        <translation>ocurrió en este punto de las reglas</translation>
    </message>
    <message>
        <source>the rule %1 was still firing</source>
        <translation>la regla %1 seguía disparándose</translation>
    </message>
    <message>
        <source>the function %1 was still running</source>
        <translation>la función %1 seguía ejecutándose</translation>
    </message>
    <message>
        <source>%1 is used, but is neither a token nor defined by a rule</source>
        <translation>%1 se usa, pero no es un token ni lo define ninguna regla</translation>
    </message>
    <message>
        <source>there is no rule named %1 to start from</source>
        <translation>no hay ninguna regla llamada %1 por la que empezar</translation>
    </message>
    <message>
        <source>%1 is never used: no sentence of %2 contains it</source>
        <translation>%1 nunca se usa: no aparece en ninguna frase de %2</translation>
    </message>
    <message>
        <source>no rule uses the token %1</source>
        <translation>ninguna regla usa el token %1</translation>
    </message>
    <message>
        <source>%1 matches no input: it has no alternative that ever ends</source>
        <translation>%1 no reconoce ninguna entrada: no tiene ninguna alternativa que llegue a terminar</translation>
    </message>
    <message>
        <source>the start rule %1 matches no input: it has no alternative that ever ends</source>
        <translation>la regla inicial %1 no reconoce ninguna entrada: no tiene ninguna alternativa que llegue a terminar</translation>
    </message>
    <message>
        <source>%1 derives itself through %2, so some inputs have endlessly many trees</source>
        <translation>%1 se deriva a sí mismo a través de %2, así que algunas entradas tienen infinitos árboles</translation>
    </message>
    <message>
        <source>%1 can never win: other lexer rules take all that it matches</source>
        <translation>%1 nunca puede ganar: otras reglas léxicas toman todo lo que reconoce</translation>
    </message>
    <message>
        <source>%1 matches the same text, and comes first</source>
        <translation>%1 reconoce el mismo texto y va primero</translation>
    </message>
    <message>
        <source>%1 can match nothing at all; the lexer only takes matches of one character or more</source>
        <translation>%1 puede coincidir con el texto vacío; el analizador léxico solo toma coincidencias de uno o más caracteres</translation>
    </message>
    <message>
        <source>there is no text that %1 matches</source>
        <translation>no hay ningún texto que coincida con %1</translation>
    </message>
    <message>
        <source>no lexer rule gives the token %1</source>
        <translation>ninguna regla léxica da el token %1</translation>
    </message>
    <message>
        <source>%1 and %2 can both come next, and both match &quot;%3&quot;; say which is preferred</source>
        <translation>tanto %1 como %2 pueden venir a continuación y coinciden con &quot;%3&quot;; indique cuál se prefiere</translation>
    </message>
    <message>
        <source>the lexer needs more states than the limit of %1; look for large counted repeats</source>
        <translation>el analizador léxico supera el límite de %1 estados; busque repeticiones con contadores grandes</translation>
    </message>
    <message>
        <source>shift/reduce conflict in state %1 on %2: %3 can be reduced, or the token shifted</source>
        <translation>conflicto desplazamiento/reducción en el estado %1 con %2: se puede reducir %3 o desplazar el token</translation>
    </message>
    <message>
        <source>reduce/reduce conflict in state %1 on %2: %3 loses to an earlier alternative</source>
        <translation>conflicto reducción/reducción en el estado %1 con %2: %3 pierde ante una alternativa anterior</translation>
    </message>
    <message>
        <source>conflict in state %1 on %2: the parser forks, and one of its stacks reduces %3</source>
        <translation>conflicto en el estado %1 con %2: el analizador se bifurca y una de sus pilas reduce %3</translation>
    </message>
    <message>
        <source>the parser shifts, for %1</source>
        <translation>el analizador desplaza, para %1</translation>
    </message>
    <message>
        <source>the parser reduces %1</source>
        <translation>el analizador reduce %1</translation>
    </message>
    <message>
        <source>further states with conflicts, not listed: %1</source>
        <translation>otros estados con conflictos, no mostrados: %1</translation>
    </message>
    <message>
        <source>shift/reduce conflicts: %1 found, %2 expected</source>
        <translation>conflictos desplazamiento/reducción: encontrados %1, esperados %2</translation>
    </message>
    <message>
        <source>reduce/reduce conflicts: %1 found, %2 expected</source>
        <translation>conflictos reducción/reducción: encontrados %1, esperados %2</translation>
    </message>
    <message>
        <source>the precedence of %1 decides nothing</source>
        <translation>la precedencia de %1 no decide nada</translation>
    </message>
    <message>
        <source>%1 is never reduced: it loses all of its conflicts</source>
        <translation>%1 nunca se reduce: pierde todos sus conflictos</translation>
    </message>
    <message>
        <source>the table is not safe: state %1 does not fit %2</source>
        <translation>la tabla no es segura: el estado %1 no encaja con %2</translation>
    </message>
    <message>
        <source>the table does not find every tree: state %1 leaves out a move of %2, as it must where a conflict is settled</source>
        <translation>la tabla no encuentra todos los árboles: el estado %1 omite un movimiento de %2, como es inevitable al resolver un conflicto</translation>
    </message>
    <message>
        <source>%1 is left-recursive (%2), so a top-down parser would call it for ever without reading; use a repetition, or an LR algorithm</source>
        <translation>%1 tiene recursión por la izquierda (%2), así que un analizador descendente llamaría a la regla sin fin y sin leer; use una repetición o un algoritmo LR</translation>
    </message>
    <message>
        <source>%1 can begin with %2</source>
        <translation>%1 puede empezar por %2</translation>
    </message>
    <message>
        <source>FIRST/FIRST conflict in %1: on %2, an earlier alternative fits as well as this one</source>
        <translation>conflicto FIRST/FIRST en %1: con %2, una alternativa anterior encaja igual que esta</translation>
    </message>
    <message>
        <source>FIRST/FOLLOW conflict in %1: %2 can begin this, or come after it is left out</source>
        <translation>conflicto FIRST/FOLLOW en %1: %2 puede iniciar esto o venir después si se omite</translation>
    </message>
    <message>
        <source>the parser takes this</source>
        <translation>el analizador elige esto</translation>
    </message>
    <message>
        <source>for example, it cannot tell at the dot in: %1</source>
        <translation>por ejemplo, no puede decidir en el punto de: %1</translation>
    </message>
    <message>
        <source>in %1, this is optional or repeated, but can itself match nothing</source>
        <translation>en %1, esto es opcional o se repite, pero a su vez puede ser vacío</translation>
    </message>
    <message>
        <source>the automaton passes the limit of %1 states or %2 transitions; LALR and IELR give the smallest</source>
        <translation>el autómata supera el límite de %1 estados o %2 transiciones; LALR e IELR dan los más pequeños</translation>
    </message>
    <message>
        <source>this names no file: the path stands between two of the characters %1</source>
        <translation>esto no nombra ningún archivo: la ruta va entre dos de los caracteres %1</translation>
    </message>
    <message>
        <source>there is no file %1 to include</source>
        <translation>no hay ningún archivo %1 que incluir</translation>
    </message>
    <message>
        <source>%1 is not a regular file, so it cannot be included</source>
        <translation>%1 no es un archivo regular, así que no se puede incluir</translation>
    </message>
    <message>
        <source>%1 includes itself</source>
        <translation>%1 se incluye a sí mismo</translation>
    </message>
    <message>
        <source>files are included more than %1 levels deep</source>
        <translation>hay archivos incluidos a más de %1 niveles de profundidad</translation>
    </message>
    <message>
        <source>with what it includes, the input is larger than the limit of %1 MiB</source>
        <translation>con lo que incluye, la entrada supera el límite de %1 MiB</translation>
    </message>
    <message>
        <source>unexpected %1; expected %2</source>
        <translation>no se esperaba %1; se esperaba %2</translation>
    </message>
    <message>
        <source>no token matches %1; expected %2</source>
        <translation>ningún token coincide con %1; se esperaba %2</translation>
    </message>
    <message>
        <source>unexpected %1; the grammar allows nothing at all here</source>
        <translation>no se esperaba %1; la gramática no permite nada aquí</translation>
    </message>
    <message>
        <source>no token matches %1</source>
        <translation>ningún token coincide con %1</translation>
    </message>
    <message>
        <source>the byte %1 is not valid UTF-8; save the input as UTF-8</source>
        <translation>el byte %1 no es UTF-8 válido; guarde la entrada como UTF-8</translation>
    </message>
    <message>
        <source>the lexer rejects %1</source>
        <translation>el analizador léxico rechaza %1</translation>
    </message>
    <message>
        <source>the lexer rejects %1: %2</source>
        <translation>el analizador léxico rechaza %1: %2</translation>
    </message>
    <message>
        <source>what begins at %1 does not complete what came before it</source>
        <translation>lo que empieza en %1 no completa lo anterior</translation>
    </message>
    <message>
        <source>the parse stops before the end, and leaves %1 unread</source>
        <translation>el análisis se detiene antes del final y deja %1 sin leer</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it can be read as %2 in more than one way</source>
        <translation>hay ambigüedad en %1: se puede leer como %2 de más de una forma</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it can be read as %2 in more than one way, of which the first is taken</source>
        <translation>hay ambigüedad en %1: se puede leer como %2 de más de una forma, y se toma la primera</translation>
    </message>
    <message>
        <source>one reading is %1</source>
        <translation>una lectura es %1</translation>
    </message>
    <message>
        <source>one reading is by %1 on line %2 of the grammar, with the parts %3</source>
        <translation>una lectura usa %1, en la línea %2 de la gramática, con las partes %3</translation>
    </message>
    <message>
        <source>here is one more error, and the run stops: it gets past at most 1,000</source>
        <translation>aquí hay un error más y la ejecución se detiene: se recupera de 1000 como máximo</translation>
    </message>
    <message>
        <source>the input has so many readings that following them all passes the limit on work</source>
        <translation>la entrada tiene tantas lecturas que seguirlas todas supera el límite de trabajo</translation>
    </message>
    <message>
        <source>to go on, %1 was put in here</source>
        <translation>para continuar, se insertó aquí %1</translation>
    </message>
    <message>
        <source>to go on, %1 was left out</source>
        <translation>para continuar, se omitió %1</translation>
    </message>
    <message>
        <source>the lexer leaves %1 to host code whose meaning could not be read</source>
        <translation>el analizador léxico deja %1 a código anfitrión cuyo significado no se pudo determinar</translation>
    </message>
    <message>
        <source>%1 leaves a lexer mode, but none has been entered</source>
        <translation>%1 sale de un modo léxico, pero no se ha entrado en ninguno</translation>
    </message>
    <message>
        <source>at %1 the parser would go round for ever without reading on</source>
        <translation>en %1 el analizador daría vueltas sin fin, sin seguir leyendo</translation>
    </message>
    <message>
        <source>a token&apos;s pattern backtracks too much on the text that starts with %1; look for a missing closer here, or a repeat of a repeat in the pattern</source>
        <translation>el patrón de un token retrocede demasiado en el texto que empieza por %1; busque aquí un cierre que falte, o una repetición de una repetición en el patrón</translation>
    </message>
    <message>
        <source>there is not enough memory to go on</source>
        <translation>no hay memoria suficiente para continuar</translation>
    </message>
    <message>
        <source>this pattern needs backtracking, which a lexer whose tokens depend on the parser&apos;s state cannot do; write it without look-around, anchors, back-references, atomic groups and lazy repeats</source>
        <translation>este patrón necesita retroceso, imposible en un analizador léxico cuyos tokens dependen del estado del analizador; escríbalo sin aserciones de contexto, anclas, referencias inversas, grupos atómicos ni repeticiones perezosas</translation>
    </message>
    <message>
        <source>this pattern needs backtracking, so it cannot also use an exclusion, the end-of-input symbol or a non-greedy rule; write those with (?!...), \z and lazy repeats</source>
        <translation>este patrón necesita retroceso, así que no puede usar además una exclusión, el símbolo de fin de la entrada o una regla no voraz; escríbalos con (?!...), \z y repeticiones perezosas</translation>
    </message>
    <message>
        <source>with their counted repeats written out, the patterns that need backtracking have more than %1 parts</source>
        <translation>al expandir sus repeticiones con contador, los patrones que necesitan retroceso tienen más de %1 partes</translation>
    </message>
    <message>
        <source>there are more than %1 errors; the rest are not shown</source>
        <translation>hay más de %1 errores; los demás no se muestran</translation>
    </message>
    <message>
        <source>there are more than %1 warnings; the rest are not shown</source>
        <translation>hay más de %1 advertencias; las demás no se muestran</translation>
    </message>
    <message>
        <source>this is nested more than %1 levels deep</source>
        <translation>esto está anidado a más de %1 niveles de profundidad</translation>
    </message>
    <message>
        <source>unexpected character %1</source>
        <translation>carácter inesperado %1</translation>
    </message>
    <message>
        <source>byte %1 is not UTF-8; save the file as UTF-8</source>
        <translation>el byte %1 no es UTF-8; guarde el archivo como UTF-8</translation>
    </message>
    <message>
        <source>%1 is a typographic character, as a PDF or a word processor gives; write %2</source>
        <translation>%1 es un carácter tipográfico, como los de un PDF o un procesador de textos; escriba %2</translation>
    </message>
    <message>
        <source>%1 is a typographic quotation mark, as a PDF or a word processor gives; write %2</source>
        <translation>%1 es una comilla tipográfica, como las de un PDF o un procesador de textos; escriba %2</translation>
    </message>
    <message>
        <source>%1 is an invisible or unusual blank, as a PDF or a web page gives; write an ordinary space</source>
        <translation>%1 es un espacio invisible o inusual, como los de un PDF o una página web; escriba un espacio normal</translation>
    </message>
    <message>
        <source>this %1 has no closing %2</source>
        <translation>a este %1 le falta el %2 de cierre</translation>
    </message>
    <message>
        <source>this literal has no closing %1 on its line</source>
        <translation>a este literal le falta el %1 de cierre en su línea</translation>
    </message>
    <message>
        <source>a literal needs at least one character</source>
        <translation>un literal necesita al menos un carácter</translation>
    </message>
    <message>
        <source>%1 is not a valid escape</source>
        <translation>%1 no es una secuencia de escape válida</translation>
    </message>
    <message>
        <source>%1 is too large; the limit is %2</source>
        <translation>%1 es demasiado grande; el límite es %2</translation>
    </message>
    <message>
        <source>unknown directive %1</source>
        <translation>directiva desconocida %1</translation>
    </message>
    <message>
        <source>%1 cannot stand here</source>
        <translation>%1 no puede ir aquí</translation>
    </message>
    <message>
        <source>%1 is given twice</source>
        <translation>%1 se indica dos veces</translation>
    </message>
    <message>
        <source>expected a name after %1</source>
        <translation>se esperaba un nombre después de %1</translation>
    </message>
    <message>
        <source>expected a name or a literal after %1</source>
        <translation>se esperaba un nombre o un literal después de %1</translation>
    </message>
    <message>
        <source>expected a number after %1</source>
        <translation>se esperaba un número después de %1</translation>
    </message>
    <message>
        <source>expected %1 after %2</source>
        <translation>se esperaba %1 después de %2</translation>
    </message>
    <message>
        <source>expected a rule or a directive, not %1</source>
        <translation>se esperaba una regla o una directiva, no %1</translation>
    </message>
    <message>
        <source>unexpected %1 in the rule for %2</source>
        <translation>no se esperaba %1 en la regla de %2</translation>
    </message>
    <message>
        <source>%1 marks an alternative that is not empty</source>
        <translation>%1 marca una alternativa que no está vacía</translation>
    </message>
    <message>
        <source>%1 is a token, so it cannot have a rule</source>
        <translation>%1 es un token, así que no puede tener una regla</translation>
    </message>
    <message>
        <source>%1 is the name of a rule, so it cannot be a token</source>
        <translation>%1 es el nombre de una regla, así que no puede ser un token</translation>
    </message>
    <message>
        <source>the start symbol %1 is a token; it must be a rule</source>
        <translation>el símbolo inicial %1 es un token; debe ser una regla</translation>
    </message>
    <message>
        <source>the precedence of %1 is declared twice</source>
        <translation>la precedencia de %1 se declara dos veces</translation>
    </message>
    <message>
        <source>first given here</source>
        <translation>se indicó primero aquí</translation>
    </message>
    <message>
        <source>%1 is not a value for %2; write one of: %3</source>
        <translation>%1 no es un valor para %2; escriba uno de estos: %3</translation>
    </message>
    <message>
        <source>an answers file begins with the line %1</source>
        <translation>un archivo de respuestas empieza con la línea %1</translation>
    </message>
    <message>
        <source>these answers are of version %1, and this Parsewright reads version %2</source>
        <translation>estas respuestas son de la versión %1, y este Parsewright lee la versión %2</translation>
    </message>
    <message>
        <source>unexpected %2; expected %1</source>
        <translation>no se esperaba %2; se esperaba %1</translation>
    </message>
    <message>
        <source>this line ends too soon after the word %1</source>
        <translation>esta línea termina demasiado pronto tras la palabra %1</translation>
    </message>
    <message>
        <source>expected a number of bytes, not %1</source>
        <translation>se esperaba un número de bytes, no %1</translation>
    </message>
    <message>
        <source>a line can have only one of keep, unread and through</source>
        <translation>una línea solo puede tener uno de keep, unread y through</translation>
    </message>
    <message>
        <source>a pattern in an answer cannot have ^, $ or trailing context; to mean one of those characters or a slash, put it in double quotes</source>
        <translation>un patrón de una respuesta no puede tener ^, $ ni contexto posterior; para indicar uno de esos caracteres o una barra, póngalo entre comillas dobles</translation>
    </message>
    <message>
        <source>nothing can follow reject, as another rule takes the text</source>
        <translation>nada puede seguir a reject, ya que otra regla toma el texto</translation>
    </message>
    <message>
        <source>this action, or code that it calls, has changed since it was answered; the answer is not used until you confirm it</source>
        <translation>esta acción, o el código al que llama, ha cambiado desde que se respondió; la respuesta no se usa hasta que usted la confirme</translation>
    </message>
    <message>
        <source>if the answer still holds, change this to %1</source>
        <translation>si la respuesta sigue siendo válida, cambie esto por %1</translation>
    </message>
    <message>
        <source>the lexer has no rule %1, so this answer is not used</source>
        <translation>el analizador léxico no tiene la regla %1, así que esta respuesta no se usa</translation>
    </message>
    <message>
        <source>this rule has the code that it answers for</source>
        <translation>esta regla tiene el código al que corresponde la respuesta</translation>
    </message>
    <message>
        <source>the action of %1 has another answer, so this one is not used</source>
        <translation>la acción de %1 tiene otra respuesta, así que esta no se usa</translation>
    </message>
    <message>
        <source>the grammar has no token named %1; a run that needs this line will stop</source>
        <translation>la gramática no tiene ningún token llamado %1; una ejecución que necesite esta línea se detendrá</translation>
    </message>
    <message>
        <source>the lexer has no start condition %1; a run that needs this line will stop</source>
        <translation>el analizador léxico no tiene la condición de inicio %1; una ejecución que necesite esta línea se detendrá</translation>
    </message>
    <message>
        <source>the rule is not active in a start condition named %1</source>
        <translation>la regla no está activa en ninguna condición de inicio llamada %1</translation>
    </message>
    <message>
        <source>this line never applies: the rule matches no such text, or an earlier line takes all</source>
        <translation>esta línea nunca se aplica: la regla no reconoce tal texto, o una línea anterior lo toma todo</translation>
    </message>
    <message>
        <source>%1 cannot be applied to every match of this rule; a run that needs this line will stop</source>
        <translation>%1 no se puede aplicar a todas las coincidencias de esta regla; una ejecución que necesite esta línea se detendrá</translation>
    </message>
    <message>
        <source>the answer for this action leaves out some of its matches in %1; a run that needs one of those will stop</source>
        <translation>la respuesta para esta acción omite algunas de sus coincidencias en %1; una ejecución que necesite una de ellas se detendrá</translation>
    </message>
    <message>
        <source>the lexer has no rules; they follow a line that holds %%</source>
        <translation>el analizador léxico no tiene reglas; van después de una línea con %%</translation>
    </message>
    <message>
        <source>expected a definition, a directive or %%, not %1</source>
        <translation>se esperaba una definición, una directiva o %%, no %1</translation>
    </message>
    <message>
        <source>the definition of %1 has no pattern</source>
        <translation>la definición de %1 no tiene patrón</translation>
    </message>
    <message>
        <source>%1 is defined twice</source>
        <translation>%1 se define dos veces</translation>
    </message>
    <message>
        <source>%1 is not defined</source>
        <translation>%1 no tiene definición</translation>
    </message>
    <message>
        <source>%1 is defined in terms of itself</source>
        <translation>%1 se define en términos de sí mismo</translation>
    </message>
    <message>
        <source>the start condition %1 is not declared</source>
        <translation>la condición de inicio %1 no está declarada</translation>
    </message>
    <message>
        <source>trailing context can stand only once in a rule, and not inside parentheses or a definition</source>
        <translation>el contexto posterior solo puede ir una vez en una regla, y no entre paréntesis ni en una definición</translation>
    </message>
    <message>
        <source>%1 holds ^ or $, so it can stand only at that end of a rule</source>
        <translation>%1 contiene ^ o $, así que solo puede ir en ese extremo de una regla</translation>
    </message>
    <message>
        <source>a pattern cannot hold a blank here; put it in quotes</source>
        <translation>un patrón no puede contener un espacio aquí; póngalo entre comillas</translation>
    </message>
    <message>
        <source>expected a class in brackets after %1</source>
        <translation>se esperaba una clase entre corchetes después de %1</translation>
    </message>
    <message>
        <source>no rule follows to share its action with this one</source>
        <translation>no sigue ninguna regla que comparta su acción con esta</translation>
    </message>
    <message>
        <source>the option %1 is not supported; patterns are read as Flex reads them by default</source>
        <translation>la opción %1 no se admite; los patrones se leen como los lee Flex de forma predeterminada</translation>
    </message>
    <message>
        <source>this pattern and its trailing context can both be of any length, and can meet in several places; a run that needs this rule will stop</source>
        <translation>este patrón y su contexto posterior pueden tener cualquier longitud y unirse en varios puntos; una ejecución que necesite esta regla se detendrá</translation>
    </message>
    <message>
        <source>its trailing context is longer than the limit of %1 bytes</source>
        <translation>su contexto posterior supera el límite de %1 bytes</translation>
    </message>
    <message>
        <source>the meaning of this action cannot be read, because it uses %2; a run that needs it will stop, unless %1 says what it does</source>
        <translation>no se puede determinar el significado de esta acción, porque usa %2; una ejecución que la necesite se detendrá, salvo que %1 diga qué hace</translation>
    </message>
    <message>
        <source>this action does different things depending on its code; a run that needs it will stop, unless %1 says what it does</source>
        <translation>esta acción hace cosas distintas según su código; una ejecución que la necesite se detendrá, salvo que %1 diga qué hace</translation>
    </message>
    <message>
        <source>this action returns %2, which is not known as a token of the grammar; a run that needs it will stop, unless %1 says what it does</source>
        <translation>esta acción devuelve %2, que no consta como token de la gramática; una ejecución que la necesite se detendrá, salvo que %1 diga qué hace</translation>
    </message>
    <message>
        <source>this pattern is too intricate to tell its matches apart by yytext[0]; a run that needs this rule will stop</source>
        <translation>este patrón es demasiado complejo para distinguir sus coincidencias por yytext[0]; una ejecución que necesite esta regla se detendrá</translation>
    </message>
    <message>
        <source>a Hermes grammar has the form grammar { lexer { ... } parser { ... } }</source>
        <translation>una gramática de Hermes tiene la forma grammar { lexer { ... } parser { ... } }</translation>
    </message>
    <message>
        <source>this looks like %1, but the file&apos;s ending is that of a Hermes grammar, which begins with grammar {</source>
        <translation>esto parece %1, pero la extensión del archivo es la de una gramática de Hermes, que empieza por grammar {</translation>
    </message>
    <message>
        <source>expected lexer { or parser {, not %1</source>
        <translation>se esperaba lexer { o parser {, no %1</translation>
    </message>
    <message>
        <source>unexpected %1 after the end of the grammar</source>
        <translation>no se esperaba %1 tras el final de la gramática</translation>
    </message>
    <message>
        <source>%1 belongs to Hermes&apos;s new dialect, and this file is in the old one</source>
        <translation>%1 pertenece al dialecto nuevo de Hermes, y este archivo está en el antiguo</translation>
    </message>
    <message>
        <source>%1 belongs to Hermes&apos;s old dialect, and this file is in the new one</source>
        <translation>%1 pertenece al dialecto antiguo de Hermes, y este archivo está en el nuevo</translation>
    </message>
    <message>
        <source>this shows the dialect</source>
        <translation>esto indica el dialecto</translation>
    </message>
    <message>
        <source>expected a lexer rule such as r&apos;[a-z]+&apos; -&gt; :word, not %1</source>
        <translation>se esperaba una regla léxica como r&apos;[a-z]+&apos; -&gt; :word, no %1</translation>
    </message>
    <message>
        <source>a pattern in single quotes begins with r, as in %1</source>
        <translation>un patrón entre comillas simples empieza por r, como en %1</translation>
    </message>
    <message>
        <source>this enum has no pattern for python, which is the one that is run</source>
        <translation>este enum no tiene patrón para python, que es el que se ejecuta</translation>
    </message>
    <message>
        <source>%1 is not a pattern option that can be run; DOTALL, IGNORECASE, MULTILINE, VERBOSE and ASCII are</source>
        <translation>%1 no es una opción de patrón que se pueda ejecutar; lo son DOTALL, IGNORECASE, MULTILINE, VERBOSE y ASCII</translation>
    </message>
    <message>
        <source>there is no partial named %1</source>
        <translation>no hay ningún patrón parcial llamado %1</translation>
    </message>
    <message>
        <source>the partial %1 contains itself</source>
        <translation>el patrón parcial %1 se contiene a sí mismo</translation>
    </message>
    <message>
        <source>partials add more than %1 bytes to the lexer&apos;s patterns</source>
        <translation>los patrones parciales añaden más de %1 bytes a los patrones del analizador léxico</translation>
    </message>
    <message>
        <source>there is no group %1; the pattern has %2</source>
        <translation>no existe el grupo %1; el patrón tiene %2</translation>
    </message>
    <message>
        <source>%1 is host code, which is never run; the rule gives the token %2 as it is</source>
        <translation>%1 es código anfitrión, que nunca se ejecuta; la regla da el token %2 tal cual</translation>
    </message>
    <message>
        <source>%1 is host code, which is never run; it gives no token here</source>
        <translation>%1 es código anfitrión, que nunca se ejecuta; aquí no da ningún token</translation>
    </message>
    <message>
        <source>%1 can change the tokens, but host code is never run</source>
        <translation>%1 puede cambiar los tokens, pero el código anfitrión nunca se ejecuta</translation>
    </message>
    <message>
        <source>this pattern is already in its mode; its outputs replace those given there</source>
        <translation>este patrón ya está en su modo; sus salidas sustituyen a las indicadas allí</translation>
    </message>
    <message>
        <source>expected a rule such as $list = :item $list, not %1</source>
        <translation>se esperaba una regla como $list = :item $list, no %1</translation>
    </message>
    <message>
        <source>write :%1 for a terminal, or $%1 for a nonterminal</source>
        <translation>escriba :%1 para un terminal o $%1 para un no terminal</translation>
    </message>
    <message>
        <source>%1 is a name that is kept for macros</source>
        <translation>%1 es un nombre reservado para macros</translation>
    </message>
    <message>
        <source>a blank alternative is never taken; write :_empty for one that matches nothing</source>
        <translation>una alternativa en blanco nunca se elige; escriba :_empty para una que reconozca la cadena vacía</translation>
    </message>
    <message>
        <source>%1 has no alternative that can be taken</source>
        <translation>%1 no tiene ninguna alternativa que se pueda elegir</translation>
    </message>
    <message>
        <source>%1 can stand only inside parser&lt;expression&gt; { }</source>
        <translation>%1 solo puede ir dentro de parser&lt;expression&gt; { }</translation>
    </message>
    <message>
        <source>every rule of this expression parser must be for $%1</source>
        <translation>todas las reglas de este analizador de expresiones deben ser para $%1</translation>
    </message>
    <message>
        <source>$%1 has an expression parser, so all its rules must be inside that</source>
        <translation>$%1 tiene un analizador de expresiones, así que todas sus reglas deben ir dentro de él</translation>
    </message>
    <message>
        <source>expected a marker such as (*:left), (-:right) or (*:unary) after %1</source>
        <translation>se esperaba un marcador como (*:left), (-:right) o (*:unary) después de %1</translation>
    </message>
    <message>
        <source>expected the terminal of an operator after &lt;=&gt;</source>
        <translation>se esperaba el terminal de un operador después de &lt;=&gt;</translation>
    </message>
    <message>
        <source>before &lt;=&gt; there must be $%1 alone, or an operand that does not begin with it</source>
        <translation>antes de &lt;=&gt; debe ir solo $%1, o un operando que no empiece por él</translation>
    </message>
    <message>
        <source>this rule is never taken: it begins with $%1 and is not infix, so it needs &lt;=&gt; after that</source>
        <translation>esta regla nunca se elige: empieza por $%1 y no es infija, así que necesita &lt;=&gt; a continuación</translation>
    </message>
    <message>
        <source>the operator :%1 is never taken, because it has no binding power; put (*:left) or (*:right) before its rule</source>
        <translation>el operador :%1 nunca se elige, porque no tiene fuerza de enlace; ponga (*:left) o (*:right) antes de su regla</translation>
    </message>
    <message>
        <source>expected $0 or Node(name=$0) after %1</source>
        <translation>se esperaba $0 o Node(name=$0) después de %1</translation>
    </message>
    <message>
        <source>expected the number of an item, such as $0, after %1</source>
        <translation>se esperaba el número de un elemento, como $0, después de %1</translation>
    </message>
    <message>
        <source>%1 does not refer to an item; write %2</source>
        <translation>%1 no se refiere a ningún elemento; escriba %2</translation>
    </message>
    <message>
        <source>there is no item $%1; the last of this alternative is $%2</source>
        <translation>no existe el elemento $%1; el último de esta alternativa es $%2</translation>
    </message>
    <message>
        <source>the attribute %1 is given twice; the later value counts</source>
        <translation>el atributo %1 se indica dos veces; cuenta el último valor</translation>
    </message>
    <message>
        <source>an operand of one terminal gives that token, so %1 is never built; move the terminal to a rule of its own</source>
        <translation>un operando de un solo terminal da ese token, así que %1 nunca se construye; mueva el terminal a una regla propia</translation>
    </message>
    <message>
        <source>there is no macro named %1</source>
        <translation>no hay ninguna macro llamada %1</translation>
    </message>
    <message>
        <source>the arguments do not fit %1</source>
        <translation>los argumentos no se ajustan a %1</translation>
    </message>
    <message>
        <source>expected a :terminal, a $nonterminal or a number after %1</source>
        <translation>se esperaba un :terminal, un $no_terminal o un número después de %1</translation>
    </message>
    <message>
        <source>a macro cannot hold another; give the inner one a rule of its own</source>
        <translation>una macro no puede contener otra; dé a la interior una regla propia</translation>
    </message>
    <message>
        <source>expected a directive or %%, not %1; a .lig file is for lean-parser-generator, and begins with directives such as %token</source>
        <translation>se esperaba una directiva o %%, no %1; un archivo .lig es para lean-parser-generator y empieza con directivas como %token</translation>
    </message>
    <message>
        <source>%1 belongs to Yacc and Menhir; .lig has no such directive, and no precedence</source>
        <translation>%1 pertenece a Yacc y Menhir; .lig no tiene esa directiva, ni precedencia</translation>
    </message>
    <message>
        <source>a .lig file needs %1</source>
        <translation>un archivo .lig necesita %1</translation>
    </message>
    <message>
        <source>a .lig file needs %% and at least one rule</source>
        <translation>un archivo .lig necesita %% y al menos una regla</translation>
    </message>
    <message>
        <source>unknown option %1</source>
        <translation>opción desconocida %1</translation>
    </message>
    <message>
        <source>%1 is not declared by %token</source>
        <translation>%1 no se ha declarado con %token</translation>
    </message>
    <message>
        <source>%1 ends the input, so no rule can use it</source>
        <translation>%1 termina la entrada, así que no puede usarse en ninguna regla</translation>
    </message>
    <message>
        <source>this { has no closing }; every brace counts, also in strings and comments, where \u007b can stand for it</source>
        <translation>a esta { le falta la } de cierre; todas las llaves cuentan, también en cadenas y comentarios, donde \u007b puede sustituirla</translation>
    </message>
    <message>
        <source>expected a rule that begins like name :: Type, not %1</source>
        <translation>se esperaba una regla que empiece como name :: Type, no %1</translation>
    </message>
    <message>
        <source>expected a Lean type after %1</source>
        <translation>se esperaba un tipo de Lean después de %1</translation>
    </message>
    <message>
        <source>the type is the whole rest of its line; put the first alternative on the next line</source>
        <translation>el tipo es todo el resto de su línea; ponga la primera alternativa en la línea siguiente</translation>
    </message>
    <message>
        <source>%1 already has another type</source>
        <translation>%1 ya tiene otro tipo</translation>
    </message>
    <message>
        <source>each alternative ends with a Lean term in braces</source>
        <translation>cada alternativa termina con un término de Lean entre llaves</translation>
    </message>
    <message>
        <source>.lig rules have no %1; use option(x), list(x), nonempty_list(x) or a rule of its own</source>
        <translation>las reglas .lig no tienen %1; use option(x), list(x), nonempty_list(x) o una regla propia</translation>
    </message>
    <message>
        <source>.lig rules have no quoted tokens; declare a name with %token</source>
        <translation>las reglas .lig no tienen tokens entre comillas; declare un nombre con %token</translation>
    </message>
    <message>
        <source>unknown macro %1; the macros are %2</source>
        <translation>macro desconocida %1; las macros son %2</translation>
    </message>
    <message>
        <source>write this macro as %1</source>
        <translation>escriba esta macro como %1</translation>
    </message>
    <message>
        <source>expected a lexer rule that begins with |, not %1</source>
        <translation>se esperaba una regla léxica que empiece por |, no %1</translation>
    </message>
    <message>
        <source>expected a pattern here</source>
        <translation>se esperaba un patrón aquí</translation>
    </message>
    <message>
        <source>expected one character in single quotes</source>
        <translation>se esperaba un solo carácter entre comillas simples</translation>
    </message>
    <message>
        <source>no let above defines %1</source>
        <translation>ningún let anterior define %1</translation>
    </message>
    <message>
        <source>expected skip or a Lean term in braces after =&gt;</source>
        <translation>se esperaba skip o un término de Lean entre llaves después de =&gt;</translation>
    </message>
    <message>
        <source>a lexer has either plain rules or modes, not both</source>
        <translation>un analizador léxico tiene reglas simples o modos, no ambas cosas</translation>
    </message>
    <message>
        <source>there is no lexer mode named %1</source>
        <translation>no hay ningún modo léxico llamado %1</translation>
    </message>
    <message>
        <source>cannot tell which token %1 gives, so a run stops where this rule wins; what can be read is a constructor, or a match on string literals here or in %lexerheader</source>
        <translation>no se puede saber qué token da %1, así que la ejecución se detiene donde gana esta regla; se puede leer un constructor, o un match sobre literales de cadena aquí o en %lexerheader</translation>
    </message>
    <message>
        <source>%1 is taken to hold only the words that are matched above</source>
        <translation>se supone que %1 contiene solo las palabras reconocidas arriba</translation>
    </message>
    <message>
        <source>the grammar has no rules; write one such as: list : list &apos;x&apos; | &apos;x&apos; ;</source>
        <translation>la gramática no tiene reglas; escriba una como: list : list &apos;x&apos; | &apos;x&apos; ;</translation>
    </message>
    <message>
        <source>the rule for %1 does not end with ;</source>
        <translation>la regla de %1 no termina con ;</translation>
    </message>
    <message>
        <source>expected a /pattern/ or a &apos;literal&apos; after %1</source>
        <translation>se esperaba un /patrón/ o un &apos;literal&apos; después de %1</translation>
    </message>
    <message>
        <source>expected a /pattern/ after %1</source>
        <translation>se esperaba un /patrón/ después de %1</translation>
    </message>
    <message>
        <source>this pattern has no closing / on its line</source>
        <translation>a este patrón le falta la / de cierre en su línea</translation>
    </message>
    <message>
        <source>a pattern cannot stand in a rule; name it with %token and use the name</source>
        <translation>un patrón no puede ir en una regla; dele un nombre con %token y use ese nombre</translation>
    </message>
    <message>
        <source>the pattern %1 is defined twice</source>
        <translation>el patrón %1 se define dos veces</translation>
    </message>
    <message>
        <source>%1 could be the token %2 or the token %3; write the name</source>
        <translation>%1 podría ser el token %2 o el token %3; escriba el nombre</translation>
    </message>
    <message>
        <source>there is no mode named %1</source>
        <translation>no hay ningún modo llamado %1</translation>
    </message>
    <message>
        <source>expected push(mode), switch(mode), pop or emit(token) after %1</source>
        <translation>se esperaba push(modo), switch(modo), pop o emit(token) después de %1</translation>
    </message>
    <message>
        <source>%1 has no precedence to give; list it in %left, %right, %nonassoc or %precedence</source>
        <translation>%1 no tiene precedencia que dar; inclúyalo en %left, %right, %nonassoc o %precedence</translation>
    </message>
    <message>
        <source>expected a name, a literal or a group after %1</source>
        <translation>se esperaba un nombre, un literal o un grupo después de %1</translation>
    </message>
    <message>
        <source>%1 takes an item and a separator, as in %1(item, &apos;,&apos;)</source>
        <translation>%1 recibe un elemento y un separador, como en %1(item, &apos;,&apos;)</translation>
    </message>
    <message>
        <source>expected a label, Node(...), [...], &quot;text&quot; or null after %1</source>
        <translation>se esperaba una etiqueta, Node(...), [...], &quot;texto&quot; o null después de %1</translation>
    </message>
    <message>
        <source>... can stand only among the children of a node or the members of a list</source>
        <translation>... solo puede ir entre los hijos de un nodo o los elementos de una lista</translation>
    </message>
    <message>
        <source>nothing in this alternative is labelled %1</source>
        <translation>nada en esta alternativa lleva la etiqueta %1</translation>
    </message>
    <message>
        <source>%1 is a symbol, not a label; label it, as in x=%1, and write x here</source>
        <translation>%1 es un símbolo, no una etiqueta; etiquételo, como en x=%1, y escriba x aquí</translation>
    </message>
    <message>
        <source>nothing in this alternative is labelled %1; a node without children is written %1()</source>
        <translation>nada en esta alternativa lleva la etiqueta %1; un nodo sin hijos se escribe %1()</translation>
    </message>
    <message>
        <source>the label %1 is used twice in this alternative</source>
        <translation>la etiqueta %1 se usa dos veces en esta alternativa</translation>
    </message>
    <message>
        <source>%1 cannot be a label, because it has a meaning after an arrow</source>
        <translation>%1 no puede ser una etiqueta, porque tiene un significado después de una flecha</translation>
    </message>
    <message>
        <source>the label %1 is inside a repeat, so it has no single value here; give the repeated group its own arrow and label</source>
        <translation>la etiqueta %1 está dentro de una repetición, así que aquí no tiene un valor único; dé al grupo repetido su propia flecha y etiqueta</translation>
    </message>
    <message>
        <source>expected a &apos;text&apos; after %1</source>
        <translation>se esperaba un &apos;texto&apos; después de %1</translation>
    </message>
    <message>
        <source>a name needs at least one character</source>
        <translation>un nombre necesita al menos un carácter</translation>
    </message>
    <message>
        <source>%1 works only with %2</source>
        <translation>%1 solo funciona con %2</translation>
    </message>
    <message>
        <source>the lookahead is a number from 1 to %1</source>
        <translation>la anticipación es un número de 1 a %1</translation>
    </message>
    <message>
        <source>%1 must be a rule here, and has none</source>
        <translation>%1 debe ser aquí una regla, y no tiene ninguna</translation>
    </message>
    <message>
        <source>%1 must be a token here</source>
        <translation>%1 debe ser aquí un token</translation>
    </message>
    <message>
        <source>%1 is a start rule, so it cannot be hidden</source>
        <translation>%1 es una regla inicial, así que no se puede ocultar</translation>
    </message>
    <message>
        <source>one choice cannot have both | and |&gt;; put one kind in parentheses</source>
        <translation>una elección no puede tener a la vez | y |&gt;; ponga uno de los dos tipos entre paréntesis</translation>
    </message>
    <message>
        <source>code and error points have no value, so they cannot be repeated, and an error point takes no label</source>
        <translation>el código y los puntos de error no tienen valor, así que no se pueden repetir, y un punto de error no admite etiqueta</translation>
    </message>
    <message>
        <source>a labelled child can stand only directly among the children of a node or the members of a list</source>
        <translation>un hijo con etiqueta solo puede ir directamente entre los hijos de un nodo o los elementos de una lista</translation>
    </message>
    <message>
        <source>%1 is written as %2</source>
        <translation>%1 se escribe como %2</translation>
    </message>
    <message>
        <source>patterns on either side of - cannot have anchors, look-around, back-references or atomic groups</source>
        <translation>los patrones a ambos lados de - no pueden tener anclas, aserciones de contexto, referencias inversas ni grupos atómicos</translation>
    </message>
    <message>
        <source>either the pattern or what it is followed by must have a fixed length</source>
        <translation>el patrón o lo que le sigue debe tener longitud fija</translation>
    </message>
    <message>
        <source>a rule for &lt;&lt;EOF&gt;&gt; matches no text, so it takes no condition on the text</source>
        <translation>una regla para &lt;&lt;EOF&gt;&gt; no reconoce texto, así que no admite condiciones sobre el texto</translation>
    </message>
    <message>
        <source>the pattern has no group %1 to emit</source>
        <translation>el patrón no tiene un grupo %1 que emitir</translation>
    </message>
    <message>
        <source>first_byte takes one class of bytes, such as /[a-z]/b</source>
        <translation>first_byte recibe una sola clase de bytes, como /[a-z]/b</translation>
    </message>
    <message>
        <source>this ) closes nothing; write \) to match the character</source>
        <translation>este ) no cierra nada; escriba \) para reconocer el carácter</translation>
    </message>
    <message>
        <source>%1 has nothing to repeat; write \%1 to match the character</source>
        <translation>%1 no tiene nada que repetir; escriba \%1 para reconocer el carácter</translation>
    </message>
    <message>
        <source>a repeat cannot follow a repeat; put the first in parentheses</source>
        <translation>una repetición no puede seguir a otra; ponga la primera entre paréntesis</translation>
    </message>
    <message>
        <source>the range %1 runs backwards</source>
        <translation>el rango %1 está invertido</translation>
    </message>
    <message>
        <source>a range needs one character at each end; write \- to match a hyphen</source>
        <translation>un rango necesita un carácter en cada extremo; escriba \- para reconocer un guion</translation>
    </message>
    <message>
        <source>unknown character class %1</source>
        <translation>clase de caracteres desconocida %1</translation>
    </message>
    <message>
        <source>unknown flag %1; the flags are %2</source>
        <translation>indicador desconocido %1; los indicadores son %2</translation>
    </message>
    <message>
        <source>%1 is not a byte; under the flag b, write bytes as \x00 to \xFF</source>
        <translation>%1 no es un byte; con el indicador b, escriba los bytes de \x00 a \xFF</translation>
    </message>
    <message>
        <source>no pattern named %1 is defined above; write \{ to match a brace</source>
        <translation>no se ha definido antes ningún patrón llamado %1; escriba \{ para reconocer una llave</translation>
    </message>
    <message>
        <source>%1 refers to no group of this pattern</source>
        <translation>%1 no se refiere a ningún grupo de este patrón</translation>
    </message>
    <message>
        <source>an earlier group of this pattern has the name in %1</source>
        <translation>un grupo anterior de este patrón ya tiene el nombre que hay en %1</translation>
    </message>
    <message>
        <source>each choice in the look-behind %1 must have a fixed length</source>
        <translation>cada opción de la aserción hacia atrás %1 debe tener longitud fija</translation>
    </message>
    <message>
        <source>%1 is not supported in a token&apos;s pattern</source>
        <translation>%1 no se admite en el patrón de un token</translation>
    </message>
    <message>
        <source>there is no syntax rule; write one such as: Sum ::= &apos;n&apos; (&apos;+&apos; &apos;n&apos;)*</source>
        <translation>no hay ninguna regla sintáctica; escriba una como: Sum ::= &apos;n&apos; (&apos;+&apos; &apos;n&apos;)*</translation>
    </message>
    <message>
        <source>this looks like %1, but an .ebnf file is read as REx, where a rule is written Name ::= body</source>
        <translation>esto parece %1, pero un archivo .ebnf se lee como REx, donde una regla se escribe Nombre ::= cuerpo</translation>
    </message>
    <message>
        <source>this looks like BNF, but an .ebnf file is read as REx; give the file the ending .bnf</source>
        <translation>esto parece BNF, pero un archivo .ebnf se lee como REx; dé al archivo la extensión .bnf</translation>
    </message>
    <message>
        <source>this looks like W3C EBNF, but an .ebnf file is read as REx, where rules that use %1 go after a line &lt;?TOKENS?&gt;</source>
        <translation>esto parece EBNF del W3C, pero un archivo .ebnf se lee como REx, donde las reglas que usan %1 van después de una línea &lt;?TOKENS?&gt;</translation>
    </message>
    <message>
        <source>this looks like W3C EBNF, but an .ebnf file is read as REx, where rules have no numbers such as %1</source>
        <translation>esto parece EBNF del W3C, pero un archivo .ebnf se lee como REx, donde las reglas no llevan números como %1</translation>
    </message>
    <message>
        <source>expected a rule, written Name ::= body, not %1</source>
        <translation>se esperaba una regla, escrita Nombre ::= cuerpo, no %1</translation>
    </message>
    <message>
        <source>%1 can only stand after &lt;?TOKENS?&gt;</source>
        <translation>%1 solo puede ir después de &lt;?TOKENS?&gt;</translation>
    </message>
    <message>
        <source>%1 cannot stand in a lexical rule</source>
        <translation>%1 no puede ir en una regla léxica</translation>
    </message>
    <message>
        <source>| and / cannot share one level; put one of the choices in parentheses</source>
        <translation>| y / no pueden compartir nivel; ponga una de las elecciones entre paréntesis</translation>
    </message>
    <message>
        <source>an exclusion has one item on each side and stands alone; write (A - B) or A - (B | C)</source>
        <translation>una exclusión tiene un elemento a cada lado y va sola; escriba (A - B) o A - (B | C)</translation>
    </message>
    <message>
        <source>&amp; can only stand once in an alternative, and outside all parentheses</source>
        <translation>&amp; solo puede ir una vez en una alternativa, y fuera de todo paréntesis</translation>
    </message>
    <message>
        <source>only a token can look ahead with &amp;, and no syntax rule uses %1</source>
        <translation>solo un token puede anticipar con &amp;, y ninguna regla sintáctica usa %1</translation>
    </message>
    <message>
        <source>%1 and what must follow it both vary in length; one of them needs a fixed length</source>
        <translation>%1 y lo que debe seguirle tienen longitud variable; uno de los dos necesita longitud fija</translation>
    </message>
    <message>
        <source>the lexical rule %1 uses itself; only rules before &lt;?TOKENS?&gt; can recurse</source>
        <translation>la regla léxica %1 se usa a sí misma; solo las reglas anteriores a &lt;?TOKENS?&gt; pueden ser recursivas</translation>
    </message>
    <message>
        <source>there is no lexical rule named %1</source>
        <translation>no hay ninguna regla léxica llamada %1</translation>
    </message>
    <message>
        <source>the lexical rule %1 is never used</source>
        <translation>la regla léxica %1 nunca se usa</translation>
    </message>
    <message>
        <source>no syntax rule uses the token %1, so naming it here has no effect</source>
        <translation>ninguna regla sintáctica usa el token %1, así que nombrarlo aquí no tiene efecto</translation>
    </message>
    <message>
        <source>%1 is defined twice; join the two with |</source>
        <translation>%1 se define dos veces; una ambas definiciones con |</translation>
    </message>
    <message>
        <source>%1 can only stand at the end of a rule</source>
        <translation>%1 solo puede ir al final de una regla</translation>
    </message>
    <message>
        <source>what is optional or repeated here can itself match nothing, which is ambiguous</source>
        <translation>lo que aquí es opcional o se repite puede a su vez ser vacío, lo cual es ambiguo</translation>
    </message>
    <message>
        <source>this whitespace rule can match nothing; it is repeated anyway, so make it match something</source>
        <translation>esta regla de espacios en blanco puede coincidir con el texto vacío; se repite de todos modos, así que haga que reconozca algo</translation>
    </message>
    <message>
        <source>a tab cannot stand in a literal or a class; write #x9 in a lexical rule</source>
        <translation>un tabulador no puede ir en un literal ni en una clase; escriba #x9 en una regla léxica</translation>
    </message>
    <message>
        <source>a class needs at least one character; write #x5D for ]</source>
        <translation>una clase necesita al menos un carácter; escriba #x5D para ]</translation>
    </message>
    <message>
        <source>a code point begins with #x; for # itself before a hexadecimal digit, write #x23</source>
        <translation>un punto de código empieza por #x; para el propio # ante un dígito hexadecimal, escriba #x23</translation>
    </message>
    <message>
        <source>%1 is not read as one range; write both ends as characters, or both with #x</source>
        <translation>%1 no se lee como un solo rango; escriba ambos extremos como caracteres, o ambos con #x</translation>
    </message>
    <message>
        <source>the rule for . must be a choice of single characters</source>
        <translation>la regla de . debe ser una elección entre caracteres individuales</translation>
    </message>
    <message>
        <source>== needs one character on each side, or two ranges of the same size</source>
        <translation>== necesita un carácter a cada lado, o dos rangos del mismo tamaño</translation>
    </message>
    <message>
        <source>the grammar has no rules; write one such as: S -&gt; a S b | ε</source>
        <translation>la gramática no tiene reglas; escriba una como: S -&gt; a S b | ε</translation>
    </message>
    <message>
        <source>expected an arrow (-&gt;, → or ::=) after %1</source>
        <translation>se esperaba una flecha (-&gt;, → o ::=) después de %1</translation>
    </message>
    <message>
        <source>only one symbol may stand before the arrow, as the grammar must be context-free</source>
        <translation>solo puede ir un símbolo antes de la flecha, ya que la gramática debe ser libre de contexto</translation>
    </message>
    <message>
        <source>this line continues a rule, but no rule comes before it</source>
        <translation>esta línea continúa una regla, pero no hay ninguna antes</translation>
    </message>
    <message>
        <source>this arrow is read as a terminal; put each rule on a line of its own, or put the arrow in quotes</source>
        <translation>esta flecha se lee como un terminal; ponga cada regla en su propia línea, o la flecha entre comillas</translation>
    </message>
    <message>
        <source>symbols without blanks between them are split: %1; put a terminal in quotes to keep it whole</source>
        <translation>los símbolos sin espacios entre ellos se separan: %1; ponga un terminal entre comillas para mantenerlo entero</translation>
    </message>
    <message>
        <source>%1 is read as one terminal; if the rule %2 is meant to be part of it, put blanks between the symbols</source>
        <translation>%1 se lee como un solo terminal; si la regla %2 debe formar parte de él, ponga espacios entre los símbolos</translation>
    </message>
    <message>
        <source>%1 is read as one terminal; if it is several symbols, put blanks between them</source>
        <translation>%1 se lee como un solo terminal; si son varios símbolos, ponga espacios entre ellos</translation>
    </message>
    <message>
        <source>%1 is a typographic quotation mark, as a PDF or a word processor gives; this is read as %2</source>
        <translation>%1 es una comilla tipográfica, como las de un PDF o un procesador de textos; esto se lee como %2</translation>
    </message>
    <message>
        <source>%1 is read as the end of the input, so inputs leave it out; put it in quotes if it is a terminal</source>
        <translation>%1 se lee como el fin de la entrada, así que las entradas lo omiten; póngalo entre comillas si es un terminal</translation>
    </message>
    <message>
        <source>the rest of this line is read as a comment; put # in quotes if it is a terminal</source>
        <translation>el resto de esta línea se lee como un comentario; ponga # entre comillas si es un terminal</translation>
    </message>
    <message>
        <source>this file holds no TMeta grammar: it has neither TLexer.withRules([...]) nor Field grammar:TMap {...}</source>
        <translation>este archivo no contiene ninguna gramática de TMeta: no tiene ni TLexer.withRules([...]) ni Field grammar:TMap {...}</translation>
    </message>
    <message>
        <source>only the first %1 of a file is read</source>
        <translation>solo se lee la primera aparición de %1 en un archivo</translation>
    </message>
    <message>
        <source>unknown setting %1; the settings are %2</source>
        <translation>ajuste desconocido %1; los ajustes son %2</translation>
    </message>
    <message>
        <source>expected a call of R, S, TLexRule.Create or TLexRule.CreateSimple, not %1</source>
        <translation>se esperaba una llamada a R, S, TLexRule.Create o TLexRule.CreateSimple, no %1</translation>
    </message>
    <message>
        <source>expected a string, or a string constant of this file, not %1</source>
        <translation>se esperaba una cadena o una constante de cadena de este archivo, no %1</translation>
    </message>
    <message>
        <source>the escapes are ~q, ~n, ~r, ~t and ~0; write ~~ for a tilde</source>
        <translation>las secuencias de escape son ~q, ~n, ~r, ~t y ~0; escriba ~~ para una virgulilla</translation>
    </message>
    <message>
        <source>the strings of this file add up to more than the limit of %1 MiB</source>
        <translation>las cadenas de este archivo superan en total el límite de %1 MiB</translation>
    </message>
    <message>
        <source>%1 has too many arguments</source>
        <translation>%1 tiene demasiados argumentos</translation>
    </message>
    <message>
        <source>the action %1 is host code, which is never run; the actions are Store, Discard, Mode, Error and Incl</source>
        <translation>la acción %1 es código anfitrión, que nunca se ejecuta; las acciones son Store, Discard, Mode, Error e Incl</translation>
    </message>
    <message>
        <source>an Incl rule needs the characters that enclose the path as its third argument</source>
        <translation>una regla Incl necesita como tercer argumento los caracteres que encierran la ruta</translation>
    </message>
    <message>
        <source>TMeta itself ties only the first branch of this | to the start of the token; put the choice in parentheses</source>
        <translation>el propio TMeta solo ancla la primera rama de este | al inicio del token; ponga la elección entre paréntesis</translation>
    </message>
    <message>
        <source>no rule belongs to a mode, so switching to one changes nothing</source>
        <translation>ninguna regla pertenece a un modo, así que cambiar de modo no tiene efecto</translation>
    </message>
    <message>
        <source>expected a rule such as Name = &quot;body : filter&quot;, not %1</source>
        <translation>se esperaba una regla como Nombre = &quot;cuerpo : filtro&quot;, no %1</translation>
    </message>
    <message>
        <source>expected a rule name, a %token or a group here</source>
        <translation>se esperaba aquí un nombre de regla, un %token o un grupo</translation>
    </message>
    <message>
        <source>a filter cannot follow alternatives; put them in parentheses</source>
        <translation>un filtro no puede seguir a alternativas; póngalas entre paréntesis</translation>
    </message>
    <message>
        <source>a filter needs one item for each element; items: %1, elements: %2</source>
        <translation>un filtro necesita una entrada por elemento; entradas: %1, elementos: %2</translation>
    </message>
    <message>
        <source>this filter has more items than its rule has elements; the rest are ignored</source>
        <translation>este filtro tiene más entradas que elementos tiene su regla; las demás se ignoran</translation>
    </message>
    <message>
        <source>&lt; joins its element to one that is kept before it, and there is none</source>
        <translation>&lt; une su elemento a uno anterior que se conserve, y no hay ninguno</translation>
    </message>
    <message>
        <source>the grammar has no rules; they follow a line that holds %%</source>
        <translation>la gramática no tiene reglas; van después de una línea con %%</translation>
    </message>
    <message>
        <source>rules must follow a line that holds %%</source>
        <translation>las reglas deben ir después de una línea con %%</translation>
    </message>
    <message>
        <source>expected code in braces after %1</source>
        <translation>se esperaba código entre llaves después de %1</translation>
    </message>
    <message>
        <source>expected a string after %1</source>
        <translation>se esperaba una cadena después de %1</translation>
    </message>
    <message>
        <source>%1 is not a single byte; write a longer token in double quotes</source>
        <translation>%1 no es un solo byte; escriba un token más largo entre comillas dobles</translation>
    </message>
    <message>
        <source>a token cannot be the null character, which stands for the end of the input</source>
        <translation>un token no puede ser el carácter nulo, que representa el fin de la entrada</translation>
    </message>
    <message>
        <source>a comma here is read as a blank</source>
        <translation>una coma aquí se lee como un espacio</translation>
    </message>
    <message>
        <source>the number %1 already belongs to %2</source>
        <translation>el número %1 ya pertenece a %2</translation>
    </message>
    <message>
        <source>%1 already stands for %2, and goes on doing so</source>
        <translation>%1 ya representa a %2, y seguirá haciéndolo</translation>
    </message>
    <message>
        <source>%1 already has the alias %2, so %3 is a token of its own</source>
        <translation>%1 ya tiene el alias %2, así que %3 es un token aparte</translation>
    </message>
    <message>
        <source>%1 is not declared as a token, so it gives no precedence</source>
        <translation>%1 no se ha declarado como token, así que no da precedencia</translation>
    </message>
    <message>
        <source>%expect-rr has no effect without %glr-parser</source>
        <translation>%expect-rr no tiene efecto sin %glr-parser</translation>
    </message>
    <message>
        <source>only the first start symbol, %1, is used</source>
        <translation>solo se usa el primer símbolo inicial, %1</translation>
    </message>
    <message>
        <source>expected a test, which begins with ===, or one of the settings %1</source>
        <translation>se esperaba una prueba, que empieza por ===, o uno de los ajustes %1</translation>
    </message>
    <message>
        <source>%1 is already set</source>
        <translation>%1 ya se ha establecido</translation>
    </message>
    <message>
        <source>%1 takes one of %2</source>
        <translation>%1 admite uno de los valores %2</translation>
    </message>
    <message>
        <source>something must follow %1</source>
        <translation>debe ir algo después de %1</translation>
    </message>
    <message>
        <source>nothing may follow %1 on its line</source>
        <translation>no puede ir nada después de %1 en su línea</translation>
    </message>
    <message>
        <source>this stands among the expected output; a test begins with ===, and an expectation with ---, at the start of a line</source>
        <translation>esto queda dentro de la salida esperada; una prueba empieza por === y una expectativa por ---, al principio de una línea</translation>
    </message>
    <message>
        <source>an expected error begins with its LINE:COLUMN</source>
        <translation>un error esperado empieza por su LÍNEA:COLUMNA</translation>
    </message>
    <message>
        <source>a line of input or of text begins with | or stands in double quotes</source>
        <translation>una línea de entrada o de texto empieza por | o va entre comillas dobles</translation>
    </message>
    <message>
        <source>a quoted line ends with its closing quote, and its escapes are \\ \&quot; \n \r \t \xHH and \uHHHH</source>
        <translation>una línea entre comillas termina con su comilla de cierre, y sus secuencias de escape son \\ \&quot; \n \r \t \xHH y \uHHHH</translation>
    </message>
    <message>
        <source>after --- comes one of %1</source>
        <translation>después de --- va uno de %1</translation>
    </message>
    <message>
        <source>this test has no input; a line with only | is the empty input</source>
        <translation>esta prueba no tiene entrada; una línea con solo | es la entrada vacía</translation>
    </message>
    <message>
        <source>&quot;accepted&quot; has no output; another test begins with ===</source>
        <translation>&quot;accepted&quot; no tiene salida; otra prueba empieza por ===</translation>
    </message>
    <message>
        <source>backtrack goes with the algorithm ll</source>
        <translation>backtrack se usa con el algoritmo ll</translation>
    </message>
    <message>
        <source>the file names no grammar; begin it with a line such as &quot;grammar: calc.pwg&quot;</source>
        <translation>el archivo no nombra ninguna gramática; empiécelo con una línea como &quot;grammar: calc.pwg&quot;</translation>
    </message>
    <message>
        <source>a grammar&apos;s name ends in one of %1</source>
        <translation>el nombre de una gramática tiene una de las extensiones %1</translation>
    </message>
    <message>
        <source>there is no regular file %1</source>
        <translation>no hay ningún archivo regular %1</translation>
    </message>
    <message>
        <source>this needs rules; name them before the first test, as in &quot;rules: calc.fold&quot;</source>
        <translation>esto necesita reglas; nómbrelas antes de la primera prueba, como en &quot;rules: calc.fold&quot;</translation>
    </message>
    <message>
        <source>the rules have no pass %1</source>
        <translation>las reglas no tienen la pasada %1</translation>
    </message>
    <message>
        <source>the result is longer than the %1 MiB that a test can expect</source>
        <translation>el resultado supera los %1 MiB que puede esperar una prueba</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: what is expected (-) differs from the output (+)</source>
        <translation>prueba &quot;%1&quot;: lo esperado (-) difiere de la salida (+)</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: there is an error, and none is expected</source>
        <translation>prueba &quot;%1&quot;: hay un error y no se esperaba ninguno</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: an error is expected, and there is none</source>
        <translation>prueba &quot;%1&quot;: se esperaba un error y no hay ninguno</translation>
    </message>
    <message>
        <source>test &quot;%1&quot;: there is no output to compare</source>
        <translation>prueba &quot;%1&quot;: no hay salida que comparar</translation>
    </message>
    <message>
        <source>no test fires this rule of the pass %1</source>
        <translation>ninguna prueba dispara esta regla de la pasada %1</translation>
    </message>
    <message>
        <source>no test reaches this production of %1</source>
        <translation>ninguna prueba alcanza esta producción de %1</translation>
    </message>
    <message>
        <source>expected %1 in the token list</source>
        <translation>se esperaba %1 en la lista de tokens</translation>
    </message>
    <message>
        <source>expected %1 or %2 in the token list</source>
        <translation>se esperaba %1 o %2 en la lista de tokens</translation>
    </message>
    <message>
        <source>expected a string in double quotes in the token list</source>
        <translation>se esperaba una cadena entre comillas dobles en la lista de tokens</translation>
    </message>
    <message>
        <source>expected a whole number from 0 to 2147483647 in the token list</source>
        <translation>se esperaba un número entero de 0 a 2147483647 en la lista de tokens</translation>
    </message>
    <message>
        <source>this token has no &quot;terminal&quot;</source>
        <translation>este token no tiene &quot;terminal&quot;</translation>
    </message>
    <message>
        <source>this string has no closing &quot; on its line</source>
        <translation>a esta cadena le falta la &quot; de cierre en su línea</translation>
    </message>
    <message>
        <source>this is not one of JSON&apos;s escapes</source>
        <translation>esto no es una secuencia de escape de JSON</translation>
    </message>
    <message>
        <source>a &quot;source_string&quot; holds the text of its token in Base64, and this is not Base64</source>
        <translation>un &quot;source_string&quot; contiene el texto de su token en Base64, y esto no es Base64</translation>
    </message>
    <message>
        <source>unexpected text after the end of the token list</source>
        <translation>texto inesperado tras el final de la lista de tokens</translation>
    </message>
    <message>
        <source>the grammar has no token named %1</source>
        <translation>la gramática no tiene ningún token llamado %1</translation>
    </message>
    <message>
        <source>the text of this token has no closing ) on its line</source>
        <translation>al texto de este token le falta el ) de cierre en su línea</translation>
    </message>
    <message>
        <source>expected a line, or a line and a column, as in @3:7</source>
        <translation>se esperaba una línea, o una línea y una columna, como en @3:7</translation>
    </message>
    <message>
        <source>the grammar has no token named %1; the log may come from another grammar, or another version of this one</source>
        <translation>la gramática no tiene ningún token llamado %1; el registro puede venir de otra gramática o de otra versión de esta</translation>
    </message>
    <message>
        <source>here the lexer failed, or gave a token that the grammar does not have</source>
        <translation>aquí el analizador léxico falló o dio un token que la gramática no tiene</translation>
    </message>
    <message>
        <source>this is token %1 of %2</source>
        <translation>este es el token %1 de %2</translation>
    </message>
    <message>
        <source>this is token %1 of %2, which the lexer read at %3</source>
        <translation>este es el token %1 de %2, que el analizador léxico leyó en %3</translation>
    </message>
    <message>
        <source>the log stops before the end of the input: it was cut off, or its parser stopped here</source>
        <translation>el registro termina antes del fin de la entrada: se cortó, o su analizador se detuvo aquí</translation>
    </message>
    <message>
        <source>the log does not begin with the line &quot;Starting parse&quot;, so tokens may be missing before this one</source>
        <translation>el registro no empieza con la línea &quot;Starting parse&quot;, así que pueden faltar tokens antes de este</translation>
    </message>
    <message>
        <source>after this token an action raised an error, on line %1 of the log; actions are not run here, so the steps differ from there on</source>
        <translation>tras este token una acción produjo un error, en la línea %1 del registro; aquí no se ejecutan acciones, así que los pasos difieren a partir de ahí</translation>
    </message>
    <message>
        <source>the log holds %1 parses, and only the first is followed; to follow the next, delete all before line %2</source>
        <translation>el registro contiene %1 análisis y solo se sigue el primero; para seguir el próximo, borre todo lo anterior a la línea %2</translation>
    </message>
    <message>
        <source>only textbook, .pwg and Yacc grammars can be rewritten in place; convert this one to .pwg first</source>
        <translation>solo las gramáticas de libro de texto, .pwg y Yacc se pueden reescribir directamente; convierta antes esta a .pwg</translation>
    </message>
    <message>
        <source>what %1 matches depends on the order of its alternatives, so rewriting it could change the language</source>
        <translation>lo que reconoce %1 depende del orden de sus alternativas, así que su reescritura podría cambiar el lenguaje</translation>
    </message>
    <message>
        <source>where whitespace may stand depends on how %1 is written, so rewriting it could change the language</source>
        <translation>dónde pueden ir espacios en blanco depende de cómo se escribe %1, así que su reescritura podría cambiar el lenguaje</translation>
    </message>
    <message>
        <source>the new rules would have more than the limit of %1 symbols</source>
        <translation>las nuevas reglas superarían el límite de %1 símbolos</translation>
    </message>
    <message>
        <source>the new rules cannot be put into this file so that it reads back as intended</source>
        <translation>las nuevas reglas no se pueden poner en este archivo de modo que se vuelva a leer como se pretende</translation>
    </message>
    <message>
        <source>an action of %1 is lost: %2</source>
        <translation>se pierde una acción de %1: %2</translation>
    </message>
    <message>
        <source>an arrow of %1 is lost: -&gt; %2</source>
        <translation>se pierde una flecha de %1: -&gt; %2</translation>
    </message>
    <message>
        <source>the new rules have more conflicts, so their parser may reject inputs or give other trees</source>
        <translation>las nuevas reglas tienen más conflictos, así que su analizador puede rechazar entradas o dar otros árboles</translation>
    </message>
    <message>
        <source>precedence may no longer group the operators of %1 as it did; turn it into layered rules first</source>
        <translation>puede que la precedencia ya no agrupe los operadores de %1 como antes; conviértala primero en reglas por niveles</translation>
    </message>
    <message>
        <source>the precedence declarations stay, because they settle other conflicts too</source>
        <translation>las declaraciones de precedencia se mantienen, porque también resuelven otros conflictos</translation>
    </message>
    <message>
        <source>end of input</source>
        <translation>fin de la entrada</translation>
    </message>
    <message>
        <source>%1 on %2: predict %3, or %4</source>
        <translation>%1 ante %2: predecir %3 o %4</translation>
    </message>
    <message>
        <source>both can begin with %1</source>
        <translation>ambas pueden empezar por %1</translation>
    </message>
    <message>
        <source>%3 can derive ε, and %1 is in FOLLOW(%2)</source>
        <translation>%3 puede derivar ε, y %1 está en FOLLOW(%2)</translation>
    </message>
    <message>
        <source>this code runs before the rules, and may give a token or change the start condition; the preview runs no code, so its tokens may differ from Flex&apos;s</source>
        <translation>este código se ejecuta antes de las reglas y puede dar un token o cambiar la condición de inicio; la vista previa no ejecuta código, así que sus tokens pueden diferir de los de Flex</translation>
    </message>
    <message>
        <source>%1 has no rule, so it is read as a terminal</source>
        <translation>%1 no tiene regla, así que se lee como terminal</translation>
    </message>
    <message>
        <source>all actions are left out, because this alternative is not plain symbols followed by one action</source>
        <translation>se omiten todas las acciones, porque esta alternativa no consta de símbolos simples seguidos de una sola acción</translation>
    </message>
    <message>
        <source>%1 and %2 are read as terminals; for a part that is repeated or optional, write a rule</source>
        <translation>%1 y %2 se leen como terminales; para una parte repetida u opcional, escriba una regla</translation>
    </message>
    <message>
        <source>No rule is left-recursive.</source>
        <translation>Ninguna regla es recursiva por la izquierda.</translation>
    </message>
    <message>
        <source>No two alternatives of a rule begin alike.</source>
        <translation>No hay dos alternativas de una regla que empiecen igual.</translation>
    </message>
    <message>
        <source>Every rule is part of some sentence.</source>
        <translation>Todas las reglas forman parte de alguna frase.</translation>
    </message>
    <message>
        <source>There is no empty rule that can go.</source>
        <translation>No hay ninguna regla vacía que se pueda eliminar.</translation>
    </message>
    <message>
        <source>No alternative is just another rule.</source>
        <translation>Ninguna alternativa consiste solo en otra regla.</translation>
    </message>
    <message>
        <source>No rule has a group, an option or a repetition.</source>
        <translation>Ninguna regla tiene un grupo, una opción o una repetición.</translation>
    </message>
    <message>
        <source>No rule has operators that a precedence declaration ranks.</source>
        <translation>Ninguna regla tiene operadores ordenados por una declaración de precedencia.</translation>
    </message>
</context>
<context>
    <name>ProgramText</name>
    <message>
        <source>calls</source>
        <translation>llama a</translation>
    </message>
    <message>
        <source>end</source>
        <translation>fin</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>fallo</translation>
    </message>
    <message>
        <source>which?</source>
        <translation>¿cuál?</translation>
    </message>
    <message>
        <source>present?</source>
        <translation>¿presente?</translation>
    </message>
    <message>
        <source>again?</source>
        <translation>¿otra vez?</translation>
    </message>
    <message>
        <source>operator?</source>
        <translation>¿operador?</translation>
    </message>
    <message>
        <source>conflict on %1</source>
        <translation>conflicto con %1</translation>
    </message>
    <message>
        <source>%1, by what follows</source>
        <translation>%1, según lo que sigue</translation>
    </message>
    <message>
        <source>otherwise</source>
        <translation>en otro caso</translation>
    </message>
    <message>
        <source>%1, or otherwise</source>
        <translation>%1, o en otro caso</translation>
    </message>
    <message>
        <source>try: %1</source>
        <translation>probar: %1</translation>
    </message>
    <message>
        <source>never</source>
        <translation>nunca</translation>
    </message>
</context>
<context>
    <name>Prove</name>
    <message>
        <source>Lean is not installed</source>
        <translation>Lean no está instalado</translation>
    </message>
    <message>
        <source>Exporting works without Lean, but checking the proofs needs Lean 4.33.

Put its lake program on the PATH, or install it with:

%1</source>
        <translation>La exportación funciona sin Lean, pero para comprobar las demostraciones hace falta Lean 4.33.

Ponga su programa lake en el PATH, o instálelo con:

%1</translation>
    </message>
    <message>
        <source>Proved, from these axioms:
%1</source>
        <translation>Demostrado a partir de estos axiomas:
%1</translation>
    </message>
    <message>
        <source>Not proved. The first row has Lean&apos;s messages.</source>
        <translation>No demostrado. La primera fila tiene los mensajes de Lean.</translation>
    </message>
    <message>
        <source>The checked grammar, as BNF</source>
        <translation>La gramática comprobada, en BNF</translation>
    </message>
    <message>
        <source>The checked grammar, as Markdown</source>
        <translation>La gramática comprobada, en Markdown</translation>
    </message>
    <message>
        <source>Lean does not accept the export</source>
        <translation>Lean no acepta la exportación</translation>
    </message>
    <message>
        <source>Lean proves every theorem</source>
        <translation>Lean demuestra todos los teoremas</translation>
    </message>
    <message>
        <source>Lean proves safety and soundness; settled conflicts rule out completeness</source>
        <translation>Lean demuestra la seguridad y la corrección; los conflictos resueltos descartan la completitud</translation>
    </message>
    <message>
        <source>%1, without the actions, as %2 was not found</source>
        <translation>%1, sin las acciones, ya que no se encontró %2</translation>
    </message>
    <message>
        <source>The export is refused</source>
        <translation>Se rechaza la exportación</translation>
    </message>
</context>
<context>
    <name>Reasons</name>
    <message>
        <source>its lexer rule gives no token</source>
        <translation>su regla léxica no da ningún token</translation>
    </message>
    <message>
        <source>the parser needs the next token</source>
        <translation>el analizador necesita el siguiente token</translation>
    </message>
    <message>
        <source>the start rule is complete</source>
        <translation>la regla inicial está completa</translation>
    </message>
    <message>
        <source>it is the start rule</source>
        <translation>es la regla inicial</translation>
    </message>
    <message>
        <source>nothing more of it is due</source>
        <translation>no le queda nada pendiente</translation>
    </message>
    <message>
        <source>the way on trial cannot go on with %1</source>
        <translation>el camino en prueba no puede continuar con %1</translation>
    </message>
    <message>
        <source>the way on trial cannot go on</source>
        <translation>el camino en prueba no puede continuar</translation>
    </message>
    <message>
        <source>%1 binds tighter than %2</source>
        <translation>%1 tiene mayor precedencia que %2</translation>
    </message>
    <message>
        <source>%1 is not associative</source>
        <translation>%1 no es asociativo</translation>
    </message>
    <message>
        <source>%1 groups to the left</source>
        <translation>%1 asocia por la izquierda</translation>
    </message>
    <message>
        <source>%1 groups to the right</source>
        <translation>%1 asocia por la derecha</translation>
    </message>
    <message>
        <source>%1 and %2 bind equally, and %3</source>
        <translation>%1 y %2 tienen igual precedencia, y %3</translation>
    </message>
    <message>
        <source>the tokens after %1 decide so</source>
        <translation>así lo deciden los tokens que siguen a %1</translation>
    </message>
    <message>
        <source>the stack that survives took this way at the fork</source>
        <translation>la pila que sobrevive tomó este camino en la bifurcación</translation>
    </message>
    <message>
        <source>nothing settles the conflict with reducing %1, and then a shift wins</source>
        <translation>nada resuelve el conflicto con reducir %1, y entonces gana el desplazamiento</translation>
    </message>
    <message>
        <source>nothing settles the conflict with reducing %1, and then the earlier rule wins</source>
        <translation>nada resuelve el conflicto con reducir %1, y entonces gana la regla anterior</translation>
    </message>
    <message>
        <source>an ordered choice prefers this alternative</source>
        <translation>una elección ordenada prefiere esta alternativa</translation>
    </message>
    <message>
        <source>a rule with it lets the parser get past the error</source>
        <translation>una regla con este token permite al analizador superar el error</translation>
    </message>
    <message>
        <source>it comes next in %1</source>
        <translation>es lo siguiente en %1</translation>
    </message>
    <message>
        <source>it comes next in %1, among others</source>
        <translation>es lo siguiente en %1, entre otros</translation>
    </message>
    <message>
        <source>the rule is complete, and nothing else can happen in state %1</source>
        <translation>la regla está completa y no puede ocurrir nada más en el estado %1</translation>
    </message>
    <message>
        <source>the rule is complete, and %1 can follow it</source>
        <translation>la regla está completa y %1 puede seguirla</translation>
    </message>
    <message>
        <source>nothing here takes %1, and this reduction is the state&apos;s default</source>
        <translation>nada admite aquí %1, y esta reducción es la predeterminada del estado</translation>
    </message>
    <message>
        <source>state %1 has no action on %2</source>
        <translation>el estado %1 no tiene ninguna acción con %2</translation>
    </message>
    <message>
        <source>several ways fit, and in this conflict the first wins</source>
        <translation>encajan varios caminos, y en este conflicto gana el primero</translation>
    </message>
    <message>
        <source>it is the first of several ways that may fit</source>
        <translation>es el primero de varios caminos que pueden encajar</translation>
    </message>
    <message>
        <source>only that way can go on with %1</source>
        <translation>solo ese camino puede continuar con %1</translation>
    </message>
    <message>
        <source>no other way can begin with %1</source>
        <translation>ningún otro camino puede empezar por %1</translation>
    </message>
    <message>
        <source>it is the first way that can begin with %1</source>
        <translation>es el primer camino que puede empezar por %1</translation>
    </message>
    <message>
        <source>that way can begin with %1</source>
        <translation>ese camino puede empezar por %1</translation>
    </message>
    <message>
        <source>this way through the conflict was chosen</source>
        <translation>se eligió este camino en el conflicto</translation>
    </message>
    <message>
        <source>a repair leaves it out</source>
        <translation>una reparación lo omite</translation>
    </message>
    <message>
        <source>the errors were got past; the input as it is written is still wrong</source>
        <translation>se superaron los errores; la entrada, tal como está escrita, sigue siendo incorrecta</translation>
    </message>
    <message>
        <source>a repair put it there</source>
        <translation>una reparación lo puso ahí</translation>
    </message>
    <message>
        <source>%1, because %2</source>
        <translation>%1, porque %2</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>State %1 on %2</source>
        <translation>Estado %1 con %2</translation>
    </message>
    <message>
        <source>Other conflicts with this cause: %1</source>
        <translation>Otros conflictos con esta causa: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Corrección: %1</translation>
    </message>
    <message>
        <source>There are no conflicts.</source>
        <translation>No hay conflictos.</translation>
    </message>
    <message>
        <source>Cells that precedence settled: %1</source>
        <translation>Celdas resueltas por precedencia: %1</translation>
    </message>
    <message>
        <source>Further causes, for which there is no room: %1</source>
        <translation>Otras causas, para las que no hay espacio: %1</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Conflicts: %1</source>
        <translation>Conflictos: %1</translation>
    </message>
    <message>
        <source>left</source>
        <translation>izquierda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>derecha</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>sin indicar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Associativity</source>
        <translation>Asociatividad</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Precedence, from loose to tight</source>
        <translation>Precedencia, de menor a mayor</translation>
    </message>
    <message>
        <source>The grammar as it is written</source>
        <translation>La gramática tal como está escrita</translation>
    </message>
    <message>
        <source>Further rules, for which there is no room: %1</source>
        <translation>Otras reglas, para las que no hay espacio: %1</translation>
    </message>
    <message>
        <source>Each state has its number and its kernel. Add the rest of its closure, and its transitions.</source>
        <translation>Cada estado tiene su número y su núcleo. Añada el resto de su clausura y sus transiciones.</translation>
    </message>
    <message>
        <source>The items that closure adds are grey.</source>
        <translation>Los ítems que añade la clausura están en gris.</translation>
    </message>
    <message>
        <source>In so large an automaton, a state shows only its kernel.</source>
        <translation>En un autómata tan grande, cada estado muestra solo su núcleo.</translation>
    </message>
    <message>
        <source>Further states, for which there is no room: %1</source>
        <translation>Otros estados, para los que no hay espacio: %1</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>The table has more than the %L1 cells that a report can hold. The workbench shows it.</source>
        <translation>La tabla supera las %L1 celdas que caben en un informe. El banco de trabajo la muestra.</translation>
    </message>
    <message>
        <source>This is what one token predicts. The parser is %1, and has its own way to choose where a cell holds several productions.</source>
        <translation>Esto es lo que predice un solo token. El analizador es %1 y tiene su propia forma de elegir cuando una celda contiene varias producciones.</translation>
    </message>
    <message>
        <source>The table is too wide for paper, so each state above lists its own row.</source>
        <translation>La tabla es demasiado ancha para el papel, así que cada estado de arriba muestra su propia fila.</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Gramática</translation>
    </message>
    <message>
        <source>Railroad diagrams</source>
        <translation>Diagramas sintácticos</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Conjuntos</translation>
    </message>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Traza</translation>
    </message>
    <message>
        <source>%1: key</source>
        <translation>%1: soluciones</translation>
    </message>
    <message>
        <source>%1: worksheet</source>
        <translation>%1: hoja de trabajo</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>◀ Back</source>
        <translation>◀ Atrás</translation>
    </message>
    <message>
        <source>Forward ▶</source>
        <translation>Adelante ▶</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Fin</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Input: </source>
        <translation>Entrada: </translation>
    </message>
    <message>
        <source>The input could not be read, so the parser made no move.</source>
        <translation>No se pudo leer la entrada, así que el analizador no hizo ningún movimiento.</translation>
    </message>
    <message>
        <source>The run goes on. These are its first %L1 moves.</source>
        <translation>La ejecución continúa. Estos son sus primeros %L1 movimientos.</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>The term is too large to show here.</source>
        <translation>El término es demasiado grande para mostrarlo aquí.</translation>
    </message>
    <message>
        <source>Accepted. The term is too large to show here.</source>
        <translation>Aceptada. El término es demasiado grande para mostrarlo aquí.</translation>
    </message>
</context>
<context>
    <name>ScriptText</name>
    <message>
        <source>This is too large to play. A construction may have %L1 steps, %L2 cells and %3 MiB of text.</source>
        <translation>Esto es demasiado grande para reproducirlo. Una construcción puede tener %L1 pasos, %L2 celdas y %3 MiB de texto.</translation>
    </message>
    <message>
        <source>1 state</source>
        <translation>1 estado</translation>
    </message>
    <message>
        <source>%L1 states</source>
        <translation>%L1 estados</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
</context>
<context>
    <name>SetTable</name>
    <message>
        <source>Nullable</source>
        <translation>Anulable</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>%1 can be empty</source>
        <translation>%1 puede ser vacío</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>%1 cannot be empty</source>
        <translation>%1 no puede ser vacío</translation>
    </message>
    <message>
        <source>%1 can begin with: %2</source>
        <translation>%1 puede empezar por: %2</translation>
    </message>
    <message>
        <source>%1 can be followed by: %2</source>
        <translation>A %1 le puede seguir: %2</translation>
    </message>
</context>
<context>
    <name>SetTasks</name>
    <message>
        <source>The grammar has no such symbol.</source>
        <translation>La gramática no tiene ese símbolo.</translation>
    </message>
    <message>
        <source>%1 is a token, which is never empty.</source>
        <translation>%1 es un token, que nunca es vacío.</translation>
    </message>
    <message>
        <source>Each production of %1 has a token in it, or a nonterminal that is not nullable.</source>
        <translation>Cada producción de %1 contiene un token o un no terminal que no es anulable.</translation>
    </message>
    <message>
        <source>The grammar has %1.</source>
        <translation>La gramática tiene %1.</translation>
    </message>
    <message>
        <source>Every symbol on the right of %1 is nullable.</source>
        <translation>Todos los símbolos del lado derecho de %1 son anulables.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>A nullable nonterminal is missing.</source>
        <translation>Falta un no terminal anulable.</translation>
    </message>
    <message>
        <source>Look at the productions of %1.</source>
        <translation>Mire las producciones de %1.</translation>
    </message>
    <message>
        <source>%1 is not nullable.</source>
        <translation>%1 no es anulable.</translation>
    </message>
    <message>
        <source>%1 is not in %2.</source>
        <translation>%1 no está en %2.</translation>
    </message>
    <message>
        <source>A line begins with a nonterminal and a colon.</source>
        <translation>Una línea empieza con un no terminal y dos puntos.</translation>
    </message>
    <message>
        <source>%1 lacks %2.</source>
        <translation>En %1 falta %2.</translation>
    </message>
    <message>
        <source>%1 lacks a member.</source>
        <translation>En %1 falta un elemento.</translation>
    </message>
    <message>
        <source>Ask whether %1 can be empty.</source>
        <translation>Pregúntese si %1 puede ser vacío.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Mire %1.</translation>
    </message>
    <message>
        <source>FOLLOW never holds ε. The end of the input is written $.</source>
        <translation>FOLLOW nunca contiene ε. El fin de la entrada se escribe $.</translation>
    </message>
    <message>
        <source>%1 is a nonterminal, and the set holds tokens.</source>
        <translation>%1 es un no terminal, y el conjunto contiene tokens.</translation>
    </message>
    <message>
        <source>%1 can come after %2, but never at its beginning.</source>
        <translation>%1 puede ir después de %2, pero nunca a su comienzo.</translation>
    </message>
    <message>
        <source>%1 can begin %2, but never comes right after it.</source>
        <translation>%1 puede iniciar %2, pero nunca va justo después.</translation>
    </message>
    <message>
        <source>No right side of %2 can begin with %1, even past nullable symbols.</source>
        <translation>Ningún lado derecho de %2 puede empezar por %1, ni siquiera saltando símbolos anulables.</translation>
    </message>
    <message>
        <source>%1 can come after %2 in no right side, and follows no rule that %2 can end.</source>
        <translation>%1 no puede ir después de %2 en ningún lado derecho, ni sigue a ninguna regla que pueda terminar en %2.</translation>
    </message>
    <message>
        <source>A cell is a nonterminal, a token, = and productions.</source>
        <translation>Una celda consta de un no terminal, un token, = y producciones.</translation>
    </message>
    <message>
        <source>The grammar has no such production.</source>
        <translation>La gramática no tiene esa producción.</translation>
    </message>
    <message>
        <source>The row of %1 lacks an entry.</source>
        <translation>En la fila de %1 falta una entrada.</translation>
    </message>
    <message>
        <source>Ask on which tokens the parser should choose %1.</source>
        <translation>Pregúntese con qué tokens debe elegir %1 el analizador.</translation>
    </message>
    <message>
        <source>%1 does not belong in %2.</source>
        <translation>%1 no va en %2.</translation>
    </message>
    <message>
        <source>A row holds only the productions of its own nonterminal.</source>
        <translation>Una fila solo contiene las producciones de su propio no terminal.</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Anulables</translation>
    </message>
    <message>
        <source>Which nonterminals can derive the empty string?</source>
        <translation>¿Qué no terminales pueden derivar la cadena vacía?</translation>
    </message>
    <message>
        <source>Write their names, or ∅ if there is none.</source>
        <translation>Escriba sus nombres, o ∅ si no hay ninguno.</translation>
    </message>
    <message>
        <source>Begin with the rules that have an empty right side. Then add each rule that has a right side of nullable symbols only, until nothing changes.</source>
        <translation>Empiece por las reglas que tienen un lado derecho vacío. Luego añada cada regla que tenga un lado derecho formado solo por símbolos anulables, hasta que nada cambie.</translation>
    </message>
    <message>
        <source>Give FIRST of each nonterminal: the tokens that it can begin with.</source>
        <translation>Indique FIRST de cada no terminal: los tokens por los que puede empezar.</translation>
    </message>
    <message>
        <source>Write the tokens after each colon, and ε if the nonterminal can be empty.</source>
        <translation>Escriba los tokens tras los dos puntos de cada línea, y ε si el no terminal puede ser vacío.</translation>
    </message>
    <message>
        <source>For each production, take FIRST of its first symbol. While that symbol is nullable, go on to the next. Repeat until no set grows.</source>
        <translation>Para cada producción, tome FIRST de su primer símbolo. Mientras ese símbolo sea anulable, pase al siguiente. Repita hasta que ningún conjunto crezca.</translation>
    </message>
    <message>
        <source>Give FOLLOW of each nonterminal: the tokens that can come right after it.</source>
        <translation>Indique FOLLOW de cada no terminal: los tokens que pueden ir justo después de él.</translation>
    </message>
    <message>
        <source>Write the tokens after each colon, with $ for the end of the input.</source>
        <translation>Escriba los tokens tras los dos puntos de cada línea, con $ para el fin de la entrada.</translation>
    </message>
    <message>
        <source>$ follows the start symbol. In A → α B β, FIRST(β) follows B; and if β can be empty, so does FOLLOW(A). Repeat until no set grows.</source>
        <translation>$ sigue al símbolo inicial. En A → α B β, FIRST(β) sigue a B; y si β puede ser vacío, también FOLLOW(A). Repita hasta que ningún conjunto crezca.</translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation>Tabla LL(1)</translation>
    </message>
    <message>
        <source>LL(1) row of %1</source>
        <translation>Fila LL(1) de %1</translation>
    </message>
    <message>
        <source>Which production does the parser choose for each nonterminal and token?</source>
        <translation>¿Qué producción elige el analizador para cada no terminal y token?</translation>
    </message>
    <message>
        <source>Write a production, its right side or its number. Put | between those of a conflict, and leave an error empty.</source>
        <translation>Escriba una producción, su lado derecho o su número. Separe con | las de un conflicto y deje la celda vacía si es un error.</translation>
    </message>
    <message>
        <source>A → α goes under each token of FIRST(α). If α can be empty, it also goes under each token of FOLLOW(A).</source>
        <translation>A → α va bajo cada token de FIRST(α). Si α puede ser vacío, también va bajo cada token de FOLLOW(A).</translation>
    </message>
</context>
<context>
    <name>SetText</name>
    <message>
        <source>Nonterminal</source>
        <translation>No terminal</translation>
    </message>
    <message>
        <source>Productions</source>
        <translation>Producciones</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Anulable</translation>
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
        <translation>Un no terminal es anulable si puede derivar la cadena vacía. Al principio no se sabe de ninguno que lo sea.</translation>
    </message>
    <message>
        <source>That pass found no more, so no further one would. The rest are not nullable.</source>
        <translation>Esa pasada no encontró más, así que ninguna otra lo haría. Los demás no son anulables.</translation>
    </message>
    <message>
        <source>FIRST(A) holds the tokens that can begin what A derives, and ε if A is nullable. Apart from that ε, the sets start empty.</source>
        <translation>FIRST(A) contiene los tokens por los que puede empezar lo que deriva A, y ε si A es anulable. Salvo por ese ε, los conjuntos empiezan vacíos.</translation>
    </message>
    <message>
        <source>FOLLOW(A) holds the tokens that can come right after A on the way to a sentence. The sets start empty.</source>
        <translation>FOLLOW(A) contiene los tokens que pueden ir justo después de A en el camino hacia una frase. Los conjuntos empiezan vacíos.</translation>
    </message>
    <message>
        <source>%1 is the start symbol, so the end of the input, %2, follows it.</source>
        <translation>%1 es el símbolo inicial, así que le sigue el fin de la entrada, %2.</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Pass 1 goes through the productions in order.</source>
        <translation>La pasada 1 recorre las producciones en orden.</translation>
    </message>
    <message>
        <source>Pass %1 goes through them again, since what the last pass added may lead to more.</source>
        <translation>La pasada %1 las recorre de nuevo, ya que lo que añadió la anterior puede llevar a más.</translation>
    </message>
    <message>
        <source>That pass added nothing, so no further one would. The sets are complete.</source>
        <translation>Esa pasada no añadió nada, así que ninguna otra lo haría. Los conjuntos están completos.</translation>
    </message>
    <message>
        <source>%1 is nullable, because it has the production %2.</source>
        <translation>%1 es anulable, porque tiene la producción %2.</translation>
    </message>
    <message>
        <source>%1 is nullable, because in %2 every symbol on the right is.</source>
        <translation>%1 es anulable, porque en %2 lo son todos los símbolos del lado derecho.</translation>
    </message>
    <message>
        <source>FIRST(%1) gains %2: in %3, %4.</source>
        <translation>FIRST(%1) gana %2: en %3, %4.</translation>
    </message>
    <message>
        <source>FOLLOW(%1) gains %2: in %3, %4.</source>
        <translation>FOLLOW(%1) gana %2: en %3, %4.</translation>
    </message>
    <message>
        <source>%1, and brings the tokens of FIRST(%2)</source>
        <translation>%1 y aporta los tokens de FIRST(%2)</translation>
    </message>
    <message>
        <source>%1 can be empty, so %2</source>
        <translation>%1 puede ser vacío, así que %2</translation>
    </message>
    <message>
        <source>%1 comes first</source>
        <translation>%1 va primero</translation>
    </message>
    <message>
        <source>%1 comes right after %2</source>
        <translation>%1 va justo después de %2</translation>
    </message>
    <message>
        <source>%1 stands last, so what follows %2 follows %1 too</source>
        <translation>%1 va al final, así que lo que sigue a %2 también sigue a %1</translation>
    </message>
    <message>
        <source>%3 can be empty, so what follows %2 follows %1 too</source>
        <translation>%3 puede ser vacío, así que lo que sigue a %2 también sigue a %1</translation>
    </message>
    <message>
        <source>Nullable nonterminals</source>
        <translation>No terminales anulables</translation>
    </message>
    <message>
        <source>FIRST sets</source>
        <translation>Conjuntos FIRST</translation>
    </message>
    <message>
        <source>FOLLOW sets</source>
        <translation>Conjuntos FOLLOW</translation>
    </message>
</context>
<context>
    <name>Severity</name>
    <message>
        <source>note</source>
        <translation>nota</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>advertencia</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
</context>
<context>
    <name>StateText</name>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>shift/reduce conflict on %1</source>
        <translation>conflicto desplazamiento/reducción con %1</translation>
    </message>
    <message>
        <source>reduce/reduce conflict on %1</source>
        <translation>conflicto reducción/reducción con %1</translation>
    </message>
</context>
<context>
    <name>StepPdf</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>There are no steps to save.</source>
        <translation>No hay pasos que guardar.</translation>
    </message>
    <message>
        <source>A PDF has a page for each step, and at most %L1 pages. This would need more. Try a smaller example.</source>
        <translation>Un PDF tiene una página por paso y como máximo %L1 páginas. Esto necesitaría más. Pruebe con un ejemplo más pequeño.</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
</context>
<context>
    <name>Steps</name>
    <message>
        <source>nothing fits</source>
        <translation>nada encaja</translation>
    </message>
    <message>
        <source>more than one way fits, so look one token further</source>
        <translation>encaja más de un camino, así que mirar un token más</translation>
    </message>
    <message>
        <source>take %1</source>
        <translation>tomar %1</translation>
    </message>
    <message>
        <source>try %1</source>
        <translation>probar %1</translation>
    </message>
    <message>
        <source>go on without it</source>
        <translation>seguir sin esta parte</translation>
    </message>
    <message>
        <source>leave %1 to the enclosing expression, whose operator binds at least as tightly</source>
        <translation>dejar %1 a la expresión exterior, cuyo operador tiene igual o mayor precedencia</translation>
    </message>
    <message>
        <source>%1 cannot follow an operator of its own level</source>
        <translation>%1 no puede seguir a un operador de su mismo nivel</translation>
    </message>
    <message>
        <source>%1 may follow</source>
        <translation>puede seguir %1</translation>
    </message>
    <message>
        <source>at %1, seeing %2: %3</source>
        <translation>en %1, al ver %2: %3</translation>
    </message>
    <message>
        <source>enter %1, on trial</source>
        <translation>entrar en %1, a prueba</translation>
    </message>
    <message>
        <source>enter %1</source>
        <translation>entrar en %1</translation>
    </message>
    <message>
        <source>leave %1, which matched %2</source>
        <translation>salir de %1, que reconoció %2</translation>
    </message>
    <message>
        <source>match %1</source>
        <translation>reconocer %1</translation>
    </message>
    <message>
        <source>%1 was parsed here before, and matches %2 again</source>
        <translation>%1 ya se analizó aquí y vuelve a reconocer %2</translation>
    </message>
    <message>
        <source>backtrack: give up %1, and go on at %2</source>
        <translation>retroceder: abandonar %1 y seguir en %2</translation>
    </message>
    <message>
        <source>start in state %1</source>
        <translation>empezar en el estado %1</translation>
    </message>
    <message>
        <source>start</source>
        <translation>empezar</translation>
    </message>
    <message>
        <source>skip %1</source>
        <translation>omitir %1</translation>
    </message>
    <message>
        <source>read %1</source>
        <translation>leer %1</translation>
    </message>
    <message>
        <source>read %1 %2</source>
        <translation>leer %1 %2</translation>
    </message>
    <message>
        <source>shift %1, go to state %2</source>
        <translation>desplazar %1, ir al estado %2</translation>
    </message>
    <message>
        <source>reduce %1, go to state %2</source>
        <translation>reducir %1, ir al estado %2</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>fork: state %1 has several actions on %2, and takes them all</source>
        <translation>bifurcar: el estado %1 tiene varias acciones con %2 y las realiza todas</translation>
    </message>
    <message>
        <source>merge: two readings of %1 meet in state %2</source>
        <translation>fusionar: dos lecturas de %1 se encuentran en el estado %2</translation>
    </message>
    <message>
        <source>throw away %1, to get past the error</source>
        <translation>descartar %1 para superar el error</translation>
    </message>
    <message>
        <source>a stack ends: state %1 has no action on %2</source>
        <translation>una pila termina: el estado %1 no tiene acción con %2</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>error: %1</translation>
    </message>
</context>
<context>
    <name>Subjects</name>
    <message>
        <source>The right side of %1 can begin with %2.</source>
        <translation>El lado derecho de %1 puede empezar por %2.</translation>
    </message>
    <message>
        <source>The right side of %1 can neither begin with %2 nor be empty.</source>
        <translation>El lado derecho de %1 no puede empezar por %2 ni ser vacío.</translation>
    </message>
    <message>
        <source>The right side of %1 can be empty, and %2 is in FOLLOW(%3): %4</source>
        <translation>El lado derecho de %1 puede ser vacío, y %2 está en FOLLOW(%3): %4</translation>
    </message>
    <message>
        <source>The right side of %1 can be empty, but %2 is not in FOLLOW(%3).</source>
        <translation>El lado derecho de %1 puede ser vacío, pero %2 no está en FOLLOW(%3).</translation>
    </message>
    <message>
        <source>the start state</source>
        <translation>el estado inicial</translation>
    </message>
    <message>
        <source>the state after “%1”</source>
        <translation>el estado tras «%1»</translation>
    </message>
    <message>
        <source>The item %1 does not belong in %2.</source>
        <translation>El ítem %1 no debe estar en %2.</translation>
    </message>
    <message>
        <source>The item %1 is missing from %2.</source>
        <translation>Falta el ítem %1 en %2.</translation>
    </message>
    <message>
        <source>An item is missing from %1.</source>
        <translation>Falta un ítem en %1.</translation>
    </message>
    <message>
        <source>The dot is before %1 in %2, so the closure has every production of %1.</source>
        <translation>El punto está antes de %1 en %2, así que la clausura tiene todas las producciones de %1.</translation>
    </message>
    <message>
        <source>Look at what follows the dot in %1.</source>
        <translation>Mire lo que sigue al punto en %1.</translation>
    </message>
    <message>
        <source>The parser begins with the dot before the start symbol.</source>
        <translation>El analizador empieza con el punto antes del símbolo inicial.</translation>
    </message>
    <message>
        <source>Begin with the added start rule.</source>
        <translation>Empiece por la regla inicial añadida.</translation>
    </message>
    <message>
        <source>The state before has %1, and the dot moves over %2.</source>
        <translation>El estado anterior tiene %1, y el punto avanza sobre %2.</translation>
    </message>
    <message>
        <source>Find every item of the state before whose dot is before %1.</source>
        <translation>Busque todos los ítems del estado anterior cuyo punto esté antes de %1.</translation>
    </message>
    <message>
        <source>No item of this state has its dot before %1.</source>
        <translation>Ningún ítem de este estado tiene el punto antes de %1.</translation>
    </message>
    <message>
        <source>Nothing is read in the start state, so every dot is at the left.</source>
        <translation>En el estado inicial no se ha leído nada, así que todos los puntos están a la izquierda.</translation>
    </message>
    <message>
        <source>It could only come from %1, which the state before does not have.</source>
        <translation>Solo podría venir de %1, que no está en el estado anterior.</translation>
    </message>
    <message>
        <source>This state is entered on %1, so a dot that has moved stands just after %1.</source>
        <translation>A este estado se entra con %1, así que un punto que ha avanzado queda justo después de %1.</translation>
    </message>
    <message>
        <source>In %1, the item %2 lacks the lookahead %3.</source>
        <translation>En %1, al ítem %2 le falta la anticipación %3.</translation>
    </message>
    <message>
        <source>In %1, the item %2 lacks a lookahead.</source>
        <translation>En %1, al ítem %2 le falta una anticipación.</translation>
    </message>
    <message>
        <source>An item keeps its lookaheads when its dot moves.</source>
        <translation>Un ítem conserva sus anticipaciones cuando su punto avanza.</translation>
    </message>
    <message>
        <source>Ask what can come after %1 in each item whose dot is before it.</source>
        <translation>Piense qué puede venir después de %1 en cada ítem que tenga el punto justo antes.</translation>
    </message>
    <message>
        <source>In %1, the item %2 should not have the lookahead %3.</source>
        <translation>En %1, el ítem %2 no debería tener la anticipación %3.</translation>
    </message>
    <message>
        <source>The end of the input follows the start symbol.</source>
        <translation>El fin de la entrada sigue al símbolo inicial.</translation>
    </message>
    <message>
        <source>In %1, the item %2 has %3, and keeps it when the dot moves.</source>
        <translation>En %1, el ítem %2 tiene %3 y lo conserva cuando el punto avanza.</translation>
    </message>
    <message>
        <source>LALR merges the lookaheads of all the ways into a state.</source>
        <translation>LALR fusiona las anticipaciones de todos los caminos que llegan a un estado.</translation>
    </message>
    <message>
        <source>%1 can come next after %2 in %3.</source>
        <translation>%1 puede venir justo después de %2 en %3.</translation>
    </message>
    <message>
        <source>%1 can end %2, which has the lookahead %3.</source>
        <translation>%1 puede terminar %2, que tiene la anticipación %3.</translation>
    </message>
    <message>
        <source>The items of %1 have no lookaheads.</source>
        <translation>Los ítems de %1 no tienen anticipaciones.</translation>
    </message>
    <message>
        <source>%1 is a nonterminal, and lookaheads are tokens.</source>
        <translation>%1 es un no terminal, y las anticipaciones son tokens.</translation>
    </message>
    <message>
        <source>%1 can follow %2 nowhere in the grammar.</source>
        <translation>%1 no puede seguir a %2 en ninguna parte de la gramática.</translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2), but the item has it in no state that leads here.</source>
        <translation>%1 está en FOLLOW(%2), pero el ítem no lo tiene en ningún estado que lleve aquí.</translation>
    </message>
    <message>
        <source>%1 is in FOLLOW(%2), but cannot come after %2 in any item of this state.</source>
        <translation>%1 está en FOLLOW(%2), pero no puede venir después de %2 en ningún ítem de este estado.</translation>
    </message>
    <message>
        <source>The parser accepts only where the added start rule is finished.</source>
        <translation>El analizador solo acepta donde la regla inicial añadida está completa.</translation>
    </message>
    <message>
        <source>No item of the state has its dot before %1.</source>
        <translation>Ningún ítem del estado tiene el punto antes de %1.</translation>
    </message>
    <message>
        <source>The state has %1, so at the end of the input the parser accepts.</source>
        <translation>El estado tiene %1, así que el analizador acepta al final de la entrada.</translation>
    </message>
    <message>
        <source>The dot is before %1 in %2, but precedence decides against the shift.</source>
        <translation>El punto está antes de %1 en %2, pero la precedencia descarta el desplazamiento.</translation>
    </message>
    <message>
        <source>The dot is before %1 in %2.</source>
        <translation>El punto está antes de %1 en %2.</translation>
    </message>
    <message>
        <source>The added start rule is never reduced: the parser accepts instead.</source>
        <translation>La regla inicial añadida nunca se reduce: en su lugar, el analizador acepta.</translation>
    </message>
    <message>
        <source>The state does not have the finished item %1.</source>
        <translation>El estado no tiene el ítem completo %1.</translation>
    </message>
    <message>
        <source>The state has %1, but %2 is not in FOLLOW(%3).</source>
        <translation>El estado tiene %1, pero %2 no está en FOLLOW(%3).</translation>
    </message>
    <message>
        <source>The state has %1, but not with the lookahead %2. %3</source>
        <translation>El estado tiene %1, pero no con la anticipación %2. %3</translation>
    </message>
    <message>
        <source>The state has %1, but on %2 precedence decides against it.</source>
        <translation>El estado tiene %1, pero con %2 la precedencia lo descarta.</translation>
    </message>
    <message>
        <source>The state has the finished item %1, and LR(0) reduces on every token.</source>
        <translation>El estado tiene el ítem completo %1, y LR(0) reduce con cualquier token.</translation>
    </message>
    <message>
        <source>The state has the finished item %1, and %2 is in FOLLOW(%3): %4</source>
        <translation>El estado tiene el ítem completo %1, y %2 está en FOLLOW(%3): %4</translation>
    </message>
    <message>
        <source>The state has the finished item %1 with the lookahead %2. %3</source>
        <translation>El estado tiene el ítem completo %1 con la anticipación %2. %3</translation>
    </message>
</context>
<context>
    <name>SubsetText</name>
    <message>
        <source>NFA to DFA</source>
        <translation>De AFN a AFD</translation>
    </message>
    <message>
        <source>NFA states</source>
        <translation>Estados del AFN</translation>
    </message>
    <message>
        <source>Each state of the DFA stands for a set of states that the NFA can be in at once. %1</source>
        <translation>Cada estado del AFD representa un conjunto de estados en los que el AFN puede estar a la vez. %1</translation>
    </message>
    <message>
        <source>The start state A is the ε-closure of {0}, all that ε-edges reach from there: %1.</source>
        <translation>El estado inicial A es la ε-clausura de {0}, todo lo que las aristas ε alcanzan desde allí: %1.</translation>
    </message>
    <message>
        <source>Every state has its moves, so the DFA is complete, with %1. An empty cell means that no match goes on.</source>
        <translation>Cada estado tiene sus transiciones, así que el AFD está terminado, con %1. Una celda vacía significa que ninguna coincidencia continúa.</translation>
    </message>
    <message>
        <source>NFA</source>
        <translation>AFN</translation>
    </message>
    <message>
        <source>DFA</source>
        <translation>AFD</translation>
    </message>
    <message>
        <source>On %1, the states of %2 move to %3. Its ε-closure %4 is %5, which is already there.</source>
        <translation>Con %1, los estados de %2 pasan a %3. Su ε-clausura %4 es %5, que ya existe.</translation>
    </message>
    <message>
        <source>On %1, the states of %2 move to %3. Its ε-closure %4 is a new state, %5.</source>
        <translation>Con %1, los estados de %2 pasan a %3. Su ε-clausura %4 es un estado nuevo, %5.</translation>
    </message>
    <message>
        <source> It accepts, since it holds the NFA&apos;s end.</source>
        <translation> Acepta, ya que contiene el final del AFN.</translation>
    </message>
    <message>
        <source> It accepts %1, the first token whose end it holds.</source>
        <translation> Acepta %1, el primer token cuyo final contiene.</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Accepts</source>
        <translation>Acepta</translation>
    </message>
</context>
<context>
    <name>Summary</name>
    <message>
        <source>%1 states</source>
        <translation>%1 estados</translation>
    </message>
    <message>
        <source>%1 shift/reduce, %2 reduce/reduce</source>
        <translation>%1 desplazamiento/reducción, %2 reducción/reducción</translation>
    </message>
    <message>
        <source>%1 decision</source>
        <translation>%1 decisión</translation>
    </message>
    <message>
        <source>%1 decisions</source>
        <translation>%1 decisiones</translation>
    </message>
    <message>
        <source>no conflicts</source>
        <translation>sin conflictos</translation>
    </message>
    <message>
        <source>conflicts: %1</source>
        <translation>conflictos: %1</translation>
    </message>
    <message>
        <source>The table is not safe.</source>
        <translation>La tabla no es segura.</translation>
    </message>
    <message>
        <source>The table is safe, but does not find every tree.</source>
        <translation>La tabla es segura, pero no encuentra todos los árboles.</translation>
    </message>
    <message>
        <source>The table is safe and complete.</source>
        <translation>La tabla es segura y completa.</translation>
    </message>
</context>
<context>
    <name>SymbolTip</name>
    <message>
        <source>%1 and %L2 more</source>
        <translation>%1 y %L2 más</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Anulable</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>token</source>
        <translation>token</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>sin definir</translation>
    </message>
    <message>
        <source>1 alternative</source>
        <translation>1 alternativa</translation>
    </message>
    <message>
        <source>%L1 alternatives</source>
        <translation>%L1 alternativas</translation>
    </message>
    <message>
        <source>&lt;b&gt;%1&lt;/b&gt;: %2, mentions: %3</source>
        <translation>&lt;b&gt;%1&lt;/b&gt;: %2, menciones: %3</translation>
    </message>
    <message>
        <source>From the last version of the grammar that worked.</source>
        <translation>De la última versión de la gramática que funcionó.</translation>
    </message>
</context>
<context>
    <name>TableTasks</name>
    <message>
        <source>A cell is a state, a symbol, = and its entries.</source>
        <translation>Una celda consta de un estado, un símbolo, = y sus entradas.</translation>
    </message>
    <message>
        <source>Under a token stands s and a state, r and a production, or acc.</source>
        <translation>Bajo un token va s y un estado, r y una producción, o acc.</translation>
    </message>
    <message>
        <source>Under a nonterminal stands a state.</source>
        <translation>Bajo un no terminal va un estado.</translation>
    </message>
    <message>
        <source>In %1, the cell under %2 lacks %3.</source>
        <translation>En %1, a la celda bajo %2 le falta %3.</translation>
    </message>
    <message>
        <source>In %1, an entry is missing.</source>
        <translation>En %1 falta una entrada.</translation>
    </message>
    <message>
        <source>Look at the column of %1.</source>
        <translation>Mire la columna de %1.</translation>
    </message>
    <message>
        <source>In %1, the cell under %2 should not have %3.</source>
        <translation>En %1, la celda bajo %2 no debería tener %3.</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>el estado %1</translation>
    </message>
    <message>
        <source>under every token</source>
        <translation>bajo todos los tokens</translation>
    </message>
    <message>
        <source>under each token in FOLLOW of its left side</source>
        <translation>bajo cada token de FOLLOW de su lado izquierdo</translation>
    </message>
    <message>
        <source>under each of its lookaheads</source>
        <translation>bajo cada una de sus anticipaciones</translation>
    </message>
    <message>
        <source>Write s5 to shift, r2 to reduce, acc to accept, and a bare state under a nonterminal. Write a conflict as s5/r2, and leave an error empty.</source>
        <translation>Escriba s5 para desplazar, r2 para reducir, acc para aceptar y solo el estado bajo un no terminal. Escriba un conflicto como s5/r2 y deje vacías las celdas de error.</translation>
    </message>
    <message>
        <source>A dot before a token gives a shift, and one before a nonterminal a goto. A finished item gives a reduction %1; that of the added start rule accepts under $.</source>
        <translation>Un punto antes de un token da un desplazamiento, y antes de un no terminal, un goto. Un ítem completo da una reducción %1; el de la regla inicial añadida acepta bajo $.</translation>
    </message>
    <message>
        <source>a shift</source>
        <translation>un desplazamiento</translation>
    </message>
    <message>
        <source>a goto</source>
        <translation>un goto</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>la aceptación</translation>
    </message>
    <message>
        <source>the reduction by %1</source>
        <translation>la reducción por %1</translation>
    </message>
    <message>
        <source>The end of the input is never shifted, and the parser accepts nowhere else.</source>
        <translation>El fin de la entrada nunca se desplaza, y el analizador no acepta en ningún otro lugar.</translation>
    </message>
    <message>
        <source>%1 row of the start state</source>
        <translation>Fila %1 del estado inicial</translation>
    </message>
    <message>
        <source>%1 row after %2</source>
        <translation>Fila %1 tras %2</translation>
    </message>
    <message>
        <source>Fill in this state&apos;s row of the %1 table. Below its items are the kernels of the states that it leads to.</source>
        <translation>Complete la fila de este estado en la tabla %1. Debajo de sus ítems están los núcleos de los estados a los que lleva.</translation>
    </message>
    <message>
        <source>the row</source>
        <translation>la fila</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>Fill in the %1 table. Number its states as you like.</source>
        <translation>Complete la tabla %1. Numere los estados como quiera.</translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message>
        <source>Productions</source>
        <translation>Producciones</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Nullable, FIRST and FOLLOW</source>
        <translation>Anulable, FIRST y FOLLOW</translation>
    </message>
    <message>
        <source>Nonterminal</source>
        <translation>No terminal</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Anulable</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation>Tabla LL(1)</translation>
    </message>
    <message>
        <source>%1 table</source>
        <translation>Tabla %1</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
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
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>(no name)</source>
        <translation>(sin nombre)</translation>
    </message>
    <message>
        <source>error</source>
        <translation>error</translation>
    </message>
    <message>
        <source>untested</source>
        <translation>sin probar</translation>
    </message>
    <message>
        <source>passes</source>
        <translation>pasa</translation>
    </message>
    <message>
        <source>fails</source>
        <translation>falla</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>sin ejecutar</translation>
    </message>
</context>
<context>
    <name>ThompsonText</name>
    <message>
        <source>Regular expression to NFA</source>
        <translation>De expresión regular a AFN</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expresión</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>End</source>
        <translation>Final</translation>
    </message>
    <message>
        <source>NFA</source>
        <translation>AFN</translation>
    </message>
    <message>
        <source>Thompson&apos;s construction gives each part of an expression an automaton with one start and one end, from the inside out. %1</source>
        <translation>La construcción de Thompson da a cada parte de una expresión un autómata con un inicio y un final, de dentro hacia fuera. %1</translation>
    </message>
    <message>
        <source>The NFA is complete. It has %1, and starts in 0.</source>
        <translation>El AFN está terminado. Tiene %1 y empieza en 0.</translation>
    </message>
    <message>
        <source>That is the whole expression, so its end, %1, accepts.</source>
        <translation>Esa es toda la expresión, así que su final, %1, acepta.</translation>
    </message>
    <message>
        <source>State %1 accepts %2, and an ε-edge from 0 lets the NFA try it.</source>
        <translation>El estado %1 acepta %2, y una arista ε desde 0 permite al AFN probarlo.</translation>
    </message>
    <message>
        <source>%1 is one character: an edge from %2 to %3 reads it.</source>
        <translation>%1 es un carácter: lo lee una arista de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is one character: edges from %2 to %3 read its bytes.</source>
        <translation>%1 es un carácter: las aristas de %2 a %3 leen sus bytes.</translation>
    </message>
    <message>
        <source>%1 is the empty string: an ε-edge from %2 to %3 reads nothing.</source>
        <translation>%1 es la cadena vacía: una arista ε de %2 a %3 no lee nada.</translation>
    </message>
    <message>
        <source>%1 is a sequence: each part starts where the one before it ends, from %2 to %3.</source>
        <translation>%1 es una secuencia: cada parte empieza donde termina la anterior, de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is a choice: ε-edges lead from %2 into each alternative, and from each to %3.</source>
        <translation>%1 es una elección: hay aristas ε de %2 a cada alternativa, y de cada una a %3.</translation>
    </message>
    <message>
        <source>%1 is counted: copies stand in a row, from %2 to %3.</source>
        <translation>%1 es una repetición contada: las copias van en fila, de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 repeats any number of times: one ε-edge leads back for another round, and one from %2 to %3 skips it.</source>
        <translation>%1 se repite cualquier número de veces: una arista ε regresa para otra vuelta, y otra de %2 a %3 omite la parte.</translation>
    </message>
    <message>
        <source>%1 repeats at least once: between %2 and %3, an ε-edge leads back for another round.</source>
        <translation>%1 se repite al menos una vez: entre %2 y %3, una arista ε regresa para otra vuelta.</translation>
    </message>
    <message>
        <source>In %1 the part is optional: an ε-edge from %2 to %3 skips it.</source>
        <translation>En %1 la parte es opcional: una arista ε de %2 a %3 la omite.</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Moves of the LR parser</source>
        <translation>Movimientos del analizador LR</translation>
    </message>
    <message>
        <source>Moves of the top-down parser</source>
        <translation>Movimientos del analizador descendente</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>Reconocido</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>shift %1</source>
        <translation>desplazar %1</translation>
    </message>
    <message>
        <source>reduce by %1</source>
        <translation>reducir por %1</translation>
    </message>
    <message>
        <source>output %1 → %2</source>
        <translation>emitir %1 → %2</translation>
    </message>
</context>
<context>
    <name>Verify</name>
    <message>
        <source>Preview, with status %1:
%2

Export, with status %3:
%4</source>
        <translation>Vista previa, con código de salida %1:
%2

Exportación, con código de salida %3:
%4</translation>
    </message>
    <message>
        <source>%1 crashed.
</source>
        <translation>%1 terminó de forma inesperada.
</translation>
    </message>
    <message>
        <source>%1 took too long, and was stopped.
</source>
        <translation>%1 tardó demasiado y se detuvo.
</translation>
    </message>
    <message>
        <source>Generated inputs: %1</source>
        <translation>Entradas generadas: %1</translation>
    </message>
    <message>
        <source>Input: %1

%2

</source>
        <translation>Entrada: %1

%2

</translation>
    </message>
    <message>
        <source>It builds with the actions of %1</source>
        <translation>Compila con las acciones de %1</translation>
    </message>
    <message>
        <source>It builds</source>
        <translation>Compila</translation>
    </message>
    <message>
        <source>It builds from %1</source>
        <translation>Compila con la regla inicial %1</translation>
    </message>
    <message>
        <source>Test: %1</source>
        <translation>Prueba: %1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for grammars.</source>
        <translation>Un banco de trabajo para gramáticas.</translation>
    </message>
    <message>
        <source>The grammar to open.</source>
        <translation>La gramática que se abrirá.</translation>
    </message>
    <message>
        <source>A file to parse with it.</source>
        <translation>Un archivo para analizar con ella.</translation>
    </message>
</context>
<context>
    <name>pw::ActivityBar</name>
    <message>
        <source>The automaton is too large under this algorithm</source>
        <translation>El autómata es demasiado grande con este algoritmo</translation>
    </message>
    <message>
        <source>The grammar has errors</source>
        <translation>La gramática tiene errores</translation>
    </message>
    <message>
        <source>%1. The views show its last version that worked.</source>
        <translation>%1. Las vistas muestran la última versión que funcionó.</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Analysing under %1…</source>
        <translation>Analizando con %1…</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>Work in progress</source>
        <translation>Trabajo en curso</translation>
    </message>
    <message>
        <source>Resume Analysis</source>
        <translation>Reanudar análisis</translation>
    </message>
    <message>
        <source>Stop Analysis</source>
        <translation>Detener análisis</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reanudar</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>%1 %2 s</source>
        <translation>%1 %2 s</translation>
    </message>
    <message>
        <source>Stopped. The views show the last result.</source>
        <translation>Detenido. Las vistas muestran el último resultado.</translation>
    </message>
</context>
<context>
    <name>pw::AnswerDialog</name>
    <message>
        <source>Another program has changed this rule. Cancel, and ask again.</source>
        <translation>Otro programa ha cambiado esta regla. Cancele y vuelva a intentarlo.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>First mend line %1 of the answers file: %2</source>
        <translation>Corrija primero la línea %1 del archivo de respuestas: %2</translation>
    </message>
    <message>
        <source>Answer for %1, Line %2</source>
        <translation>Respuesta para %1, línea %2</translation>
    </message>
    <message>
        <source>Save and &amp;Next</source>
        <translation>Guardar y &amp;seguir</translation>
    </message>
    <message>
        <source>&amp;Add Line</source>
        <translation>&amp;Añadir línea</translation>
    </message>
    <message>
        <source>Answers go in %1%2. The lexer stays as it is.</source>
        <translation>Las respuestas se guardan en %1%2. El analizador léxico no cambia.</translation>
    </message>
    <message>
        <source>Parsewright never runs a lexer&apos;s code. Say what this action does.</source>
        <translation>Parsewright nunca ejecuta el código de un analizador léxico. Indique qué hace esta acción.</translation>
    </message>
    <message>
        <source>The first line that fits the start condition and the matched text decides.</source>
        <translation>Decide la primera línea que encaje con la condición de inicio y el texto reconocido.</translation>
    </message>
    <message>
        <source>The rule, and the code that it calls</source>
        <translation>La regla y el código al que llama</translation>
    </message>
    <message>
        <source>With no lines, saving takes the answer out.</source>
        <translation>Si no hay líneas, al guardar se quita la respuesta.</translation>
    </message>
    <message>
        <source>The code uses %1, but no line has anything under Then.</source>
        <translation>El código usa %1, pero ninguna línea tiene nada en «Después».</translation>
    </message>
    <message>
        <source>Every match has its answer.</source>
        <translation>Cada coincidencia tiene su respuesta.</translation>
    </message>
</context>
<context>
    <name>pw::AnswerEditor</name>
    <message>
        <source>Clear Cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
</context>
<context>
    <name>pw::AnswerLines</name>
    <message>
        <source>In condition</source>
        <translation>En la condición</translation>
    </message>
    <message>
        <source>On text</source>
        <translation>Con el texto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Then</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>any</source>
        <translation>cualquiera</translation>
    </message>
    <message>
        <source>choose</source>
        <translation>elegir</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>Start conditions, between commas</source>
        <translation>Condiciones de inicio, separadas por comas</translation>
    </message>
    <message>
        <source>A text in double quotes, or any Flex pattern</source>
        <translation>Un texto entre comillas dobles o cualquier patrón de Flex</translation>
    </message>
    <message>
        <source>yytext[0] is the token of the first character, and $end ends the input</source>
        <translation>yytext[0] es el token del primer carácter, y $end termina la entrada</translation>
    </message>
    <message>
        <source>Any of these, one after the other:
push, pop and begin change the start condition
keep N is yyless(N), and unread N gives back the last N bytes
through reads on to the end of a pattern</source>
        <translation>Cualquiera de estos, uno tras otro:
push, pop y begin cambian la condición de inicio
keep N es yyless(N), y unread N devuelve los últimos N bytes
through sigue leyendo hasta el final de un patrón</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>REJECT</source>
        <translation>REJECT</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Remove Line</source>
        <translation>Quitar línea</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Line %1: put the text in double quotes.</source>
        <translation>Línea %1: ponga el texto entre comillas dobles.</translation>
    </message>
    <message>
        <source>Line %1: choose a token, or another result.</source>
        <translation>Línea %1: elija un token u otro resultado.</translation>
    </message>
</context>
<context>
    <name>pw::AnswerPrompt</name>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>An action of %1 needs you to say what it does.</source>
        <translation>Debe indicar qué hace una acción de %1.</translation>
    </message>
    <message>
        <source>%1 actions of %2 need you to say what they do.</source>
        <translation>Debe indicar qué hacen %1 acciones de %2.</translation>
    </message>
</context>
<context>
    <name>pw::AutomatonPanel</name>
    <message>
        <source>Automaton</source>
        <translation>Autómata</translation>
    </message>
    <message>
        <source>Next Conflict</source>
        <translation>Conflicto siguiente</translation>
    </message>
    <message>
        <source>Automaton graph</source>
        <translation>Grafo del autómata</translation>
    </message>
    <message>
        <source>Items and actions</source>
        <translation>Ítems y acciones</translation>
    </message>
    <message>
        <source>Go to state</source>
        <translation>Ir al estado</translation>
    </message>
    <message>
        <source>State </source>
        <translation>Estado </translation>
    </message>
    <message>
        <source>What the automaton view shows</source>
        <translation>Qué muestra la vista del autómata</translation>
    </message>
    <message>
        <source>With its neighbours</source>
        <translation>Con sus vecinos</translation>
    </message>
    <message>
        <source>Among all states</source>
        <translation>Entre todos los estados</translation>
    </message>
    <message>
        <source>As a list</source>
        <translation>Como lista</translation>
    </message>
    <message>
        <source>Find a State</source>
        <translation>Buscar un estado</translation>
    </message>
    <message>
        <source>Go to &amp;State</source>
        <translation>Ir al &amp;estado</translation>
    </message>
    <message>
        <source>&amp;Find a State…</source>
        <translation>&amp;Buscar un estado…</translation>
    </message>
    <message>
        <source>Next &amp;Conflict</source>
        <translation>&amp;Conflicto siguiente</translation>
    </message>
    <message>
        <source>Type a state&apos;s number, a rule or a token</source>
        <translation>Escriba un número de estado, una regla o un token</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to see its automaton.</source>
        <translation>Corrija los errores de la gramática para ver su autómata.</translation>
    </message>
    <message>
        <source>Analysing…</source>
        <translation>Analizando…</translation>
    </message>
</context>
<context>
    <name>pw::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Puntos de interrupción</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>At</source>
        <translation>En</translation>
    </message>
    <message>
        <source>Kind of breakpoint</source>
        <translation>Tipo de punto de interrupción</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Where to stop</source>
        <translation>Dónde detenerse</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>&amp;Add Breakpoint…</source>
        <translation>Aña&amp;dir punto de interrupción…</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>pw::ChangedTreeView</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Nothing is left.</source>
        <translation>No queda nada.</translation>
    </message>
</context>
<context>
    <name>pw::CheckList</name>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Details of the check</source>
        <translation>Detalles de la comprobación</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superada.</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superada</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>fallida</translation>
    </message>
</context>
<context>
    <name>pw::ChoicesModel</name>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Detail</source>
        <translation>Detalle</translation>
    </message>
</context>
<context>
    <name>pw::ClassesPanel</name>
    <message>
        <source>Classification</source>
        <translation>Clasificación</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>Clases</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>States of the first method</source>
        <translation>Estados del primer método</translation>
    </message>
    <message>
        <source>States of the second method</source>
        <translation>Estados del segundo método</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Two methods</source>
        <translation>Dos métodos</translation>
    </message>
    <message>
        <source>Classify the Grammar</source>
        <translation>Clasificar la gramática</translation>
    </message>
    <message>
        <source>Compare Two LR Methods</source>
        <translation>Comparar dos métodos LR</translation>
    </message>
    <message>
        <source>First method</source>
        <translation>Primer método</translation>
    </message>
    <message>
        <source>Second method</source>
        <translation>Segundo método</translation>
    </message>
    <message>
        <source>Only differences</source>
        <translation>Solo diferencias</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to see its classes.</source>
        <translation>Corrija los errores de la gramática para ver sus clases.</translation>
    </message>
    <message>
        <source>Building the LR(1) automaton…</source>
        <translation>Construyendo el autómata LR(1)…</translation>
    </message>
    <message>
        <source>The grammar is in none of these classes.</source>
        <translation>La gramática no pertenece a ninguna de estas clases.</translation>
    </message>
    <message>
        <source>The grammar is %1.</source>
        <translation>La gramática es %1.</translation>
    </message>
    <message>
        <source>Mend the grammar&apos;s errors to compare methods on it.</source>
        <translation>Corrija los errores de la gramática para comparar métodos con ella.</translation>
    </message>
    <message>
        <source>No conflicts.</source>
        <translation>Sin conflictos.</translation>
    </message>
    <message>
        <source>%1 state %2</source>
        <translation>Estado %2 de %1</translation>
    </message>
</context>
<context>
    <name>pw::CodePreview</name>
    <message>
        <source>Generated code</source>
        <translation>Código generado</translation>
    </message>
    <message>
        <source>A binary file of %1.</source>
        <translation>Un archivo binario de %1.</translation>
    </message>
    <message>
        <source>… The preview leaves out the middle. The file has %1.</source>
        <translation>… La vista previa omite la parte central. El archivo tiene %1.</translation>
    </message>
</context>
<context>
    <name>pw::Completer</name>
    <message>
        <source>Completions</source>
        <translation>Sugerencias</translation>
    </message>
</context>
<context>
    <name>pw::ConflictView</name>
    <message>
        <source>The conflict&apos;s state</source>
        <translation>Estado del conflicto</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>Árboles</translation>
    </message>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Fixes (%1)</source>
        <translation>Correcciones (%1)</translation>
    </message>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
    <message>
        <source>Items that act on %1</source>
        <translation>Ítems que actúan con %1</translation>
    </message>
    <message>
        <source>Shortest way there</source>
        <translation>Camino más corto hasta allí</translation>
    </message>
    <message>
        <source>Reached by</source>
        <translation>Se llega con</translation>
    </message>
    <message>
        <source>Reached, if earlier conflicts go its way, by</source>
        <translation>Se llega, si los conflictos anteriores lo permiten, con</translation>
    </message>
</context>
<context>
    <name>pw::ConflictsPanel</name>
    <message>
        <source>Conflicts</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Conflicts by cause</source>
        <translation>Conflictos por causa</translation>
    </message>
    <message>
        <source>Conflicts added and removed</source>
        <translation>Conflictos añadidos y eliminados</translation>
    </message>
    <message>
        <source>What precedence decided</source>
        <translation>Qué decidió la precedencia</translation>
    </message>
    <message>
        <source>What to explain</source>
        <translation>Qué explicar</translation>
    </message>
    <message>
        <source>By cause</source>
        <translation>Por causa</translation>
    </message>
    <message>
        <source>Why a token is in a set</source>
        <translation>Por qué un token está en un conjunto</translation>
    </message>
    <message>
        <source>Last change added %1</source>
        <translation>El último cambio añadió %1</translation>
    </message>
    <message>
        <source>Last change removed %1</source>
        <translation>El último cambio eliminó %1</translation>
    </message>
    <message>
        <source>Conflicts are explained here under an LR algorithm. Those of a top-down parser are listed with the problems.</source>
        <translation>Aquí se explican los conflictos con un algoritmo LR. Los de un analizador descendente aparecen con los problemas.</translation>
    </message>
    <message>
        <source>Conflicts are explained here once the grammar can run.</source>
        <translation>Los conflictos se explicarán aquí cuando la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>Looking for examples…</source>
        <translation>Buscando ejemplos…</translation>
    </message>
    <message>
        <source>There are no conflicts under %1.</source>
        <translation>No hay conflictos con %1.</translation>
    </message>
    <message>
        <source>%1 conflicts: %2</source>
        <translation>%1 conflictos: %2</translation>
    </message>
    <message>
        <source>State %1, on %2</source>
        <translation>Estado %1, con %2</translation>
    </message>
    <message>
        <source>This shows once the grammar can run under an LR algorithm.</source>
        <translation>Esto aparecerá cuando la gramática pueda ejecutarse con un algoritmo LR.</translation>
    </message>
    <message>
        <source>It decides nothing.</source>
        <translation>No decide nada.</translation>
    </message>
    <message>
        <source>The grammar declares no precedence.</source>
        <translation>La gramática no declara ninguna precedencia.</translation>
    </message>
</context>
<context>
    <name>pw::ConstructionsPanel</name>
    <message>
        <source>Constructions</source>
        <translation>Construcciones</translation>
    </message>
    <message>
        <source>Construction</source>
        <translation>Construcción</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Anulable</translation>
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
        <translation>Autómata LR(0): clausura y goto</translation>
    </message>
    <message>
        <source>LR(1) automaton: closure and goto</source>
        <translation>Autómata LR(1): clausura y goto</translation>
    </message>
    <message>
        <source>LALR(1) lookaheads</source>
        <translation>Anticipaciones LALR(1)</translation>
    </message>
    <message>
        <source>Merging LR(1) into LALR(1)</source>
        <translation>Fusión de LR(1) en LALR(1)</translation>
    </message>
    <message>
        <source>LR(0) table</source>
        <translation>Tabla LR(0)</translation>
    </message>
    <message>
        <source>SLR(1) table</source>
        <translation>Tabla SLR(1)</translation>
    </message>
    <message>
        <source>LALR(1) table</source>
        <translation>Tabla LALR(1)</translation>
    </message>
    <message>
        <source>LR(1) table</source>
        <translation>Tabla LR(1)</translation>
    </message>
    <message>
        <source>LL(1) table</source>
        <translation>Tabla LL(1)</translation>
    </message>
    <message>
        <source>Regular expression to NFA</source>
        <translation>De expresión regular a AFN</translation>
    </message>
    <message>
        <source>NFA to DFA</source>
        <translation>De AFN a AFD</translation>
    </message>
    <message>
        <source>DFA to minimal DFA</source>
        <translation>De AFD a AFD mínimo</translation>
    </message>
    <message>
        <source>Expression to play</source>
        <translation>Expresión que reproducir</translation>
    </message>
    <message>
        <source>This expression:</source>
        <translation>Esta expresión:</translation>
    </message>
    <message>
        <source>All tokens</source>
        <translation>Todos los tokens</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Once the grammar has no errors, its constructions play here.</source>
        <translation>Cuando la gramática no tenga errores, sus construcciones se reproducirán aquí.</translation>
    </message>
</context>
<context>
    <name>pw::DerivationsPanel</name>
    <message>
        <source>The shortest sentences, then a shortest one for each production. Double-click one to parse it.</source>
        <translation>Las frases más cortas y, después, una de longitud mínima por producción. Haga doble clic en una para analizarla.</translation>
    </message>
    <message>
        <source>length %1</source>
        <translation>longitud %1</translation>
    </message>
    <message>
        <source>uses %1</source>
        <translation>usa %1</translation>
    </message>
    <message>
        <source>There is an error in %1, on line %2: %3</source>
        <translation>Hay un error en %1, en la línea %2: %3</translation>
    </message>
    <message>
        <source>this grammar</source>
        <translation>esta gramática</translation>
    </message>
    <message>
        <source>only in %1</source>
        <translation>solo en %1</translation>
    </message>
    <message>
        <source>Derivations</source>
        <translation>Derivaciones</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Qué mostrar</translation>
    </message>
    <message>
        <source>Leftmost</source>
        <translation>Por la izquierda</translation>
    </message>
    <message>
        <source>Rightmost</source>
        <translation>Por la derecha</translation>
    </message>
    <message>
        <source>Example sentences</source>
        <translation>Frases de ejemplo</translation>
    </message>
    <message>
        <source>Compare grammars</source>
        <translation>Comparar gramáticas</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>Another Grammar…</source>
        <translation>Otra gramática…</translation>
    </message>
    <message>
        <source>Keep This Version</source>
        <translation>Conservar esta versión</translation>
    </message>
    <message>
        <source>Compare the grammar, as you edit it, with what it is now</source>
        <translation>Comparar la gramática, mientras la edita, con su versión actual</translation>
    </message>
    <message>
        <source>Longest sentence to compare</source>
        <translation>Frase más larga que comparar</translation>
    </message>
    <message>
        <source>Up to length </source>
        <translation>Hasta longitud </translation>
    </message>
    <message>
        <source>the kept version</source>
        <translation>la versión conservada</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Frases</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>Frase</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Once the grammar has no errors, its sentences show here.</source>
        <translation>Cuando la gramática no tenga errores, sus frases aparecerán aquí.</translation>
    </message>
    <message>
        <source>Choose another grammar, or keep this version and then edit it, to find a shortest sentence that only one of the two has.</source>
        <translation>Elija otra gramática, o conserve esta versión y luego edítela, para encontrar una frase de longitud mínima que solo tenga una de las dos.</translation>
    </message>
    <message>
        <source>Comparing with %1…</source>
        <translation>Comparando con %1…</translation>
    </message>
    <message>
        <source>Once the grammar has parsed an input, its derivation shows here.</source>
        <translation>Cuando la gramática haya analizado una entrada, su derivación aparecerá aquí.</translation>
    </message>
</context>
<context>
    <name>pw::DiagramView</name>
    <message>
        <source>Arrow keys pan, + and - zoom, 0 fits, Space goes to the next node, Enter opens it, Shift+Enter expands it.</source>
        <translation>Las flechas mueven la vista, + y - cambian el zoom, 0 ajusta, Espacio va al nodo siguiente, Enter lo abre y Shift+Enter lo expande.</translation>
    </message>
</context>
<context>
    <name>pw::DiagramsPanel</name>
    <message>
        <source>Diagrams</source>
        <translation>Diagramas</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Find in the Diagram</source>
        <translation>Buscar en el diagrama</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>Kind of diagram</source>
        <translation>Tipo de diagrama</translation>
    </message>
    <message>
        <source>Railroad</source>
        <translation>Diagrama sintáctico</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Dependencias</translation>
    </message>
    <message>
        <source>Lexer automaton</source>
        <translation>Autómata léxico</translation>
    </message>
    <message>
        <source>Token set %1</source>
        <translation>Conjunto de tokens %1</translation>
    </message>
    <message>
        <source>Lexer mode</source>
        <translation>Modo léxico</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>This grammar has no lexer of its own.</source>
        <translation>Esta gramática no tiene analizador léxico propio.</translation>
    </message>
    <message>
        <source>Diagrams appear here once the grammar can run.</source>
        <translation>Los diagramas aparecerán aquí cuando la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>Type a state&apos;s number, a token or its text</source>
        <translation>Escriba un número de estado, un token o su texto</translation>
    </message>
    <message>
        <source>Type a rule or a token</source>
        <translation>Escriba una regla o un token</translation>
    </message>
</context>
<context>
    <name>pw::DiskWatcher</name>
    <message>
        <source>Reload</source>
        <translation>Recargar</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar mi versión</translation>
    </message>
    <message>
        <source>Another program changed %1, and so have you. Undo brings yours back after a reload.</source>
        <translation>Otro programa cambió %1, y usted también. Tras recargar, «Deshacer» recupera su versión.</translation>
    </message>
</context>
<context>
    <name>pw::ExerciseCommands</name>
    <message>
        <source>Exercises (*%1);;All files (*)</source>
        <translation>Ejercicios (*%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Open Exercise</source>
        <translation>Abrir ejercicio</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>ejercicio</translation>
    </message>
    <message>
        <source>Close Exercise</source>
        <translation>Cerrar ejercicio</translation>
    </message>
</context>
<context>
    <name>pw::ExerciseDialog</name>
    <message>
        <source>New Exercise</source>
        <translation>Nuevo ejercicio</translation>
    </message>
    <message>
        <source>&amp;Practise Now</source>
        <translation>&amp;Practicar ahora</translation>
    </message>
    <message>
        <source>&amp;Save As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Method</source>
        <translation>&amp;Método</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>Anulable</translation>
    </message>
    <message>
        <source>Closures</source>
        <translation>Clausuras</translation>
    </message>
    <message>
        <source>Next states</source>
        <translation>Estados siguientes</translation>
    </message>
    <message>
        <source>The whole automaton</source>
        <translation>Todo el autómata</translation>
    </message>
    <message>
        <source>Rows of the table</source>
        <translation>Filas de la tabla</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toda la tabla</translation>
    </message>
    <message>
        <source>The parser&apos;s actions</source>
        <translation>Las acciones del analizador</translation>
    </message>
    <message>
        <source>Ask for</source>
        <translation>Pedir</translation>
    </message>
    <message>
        <source>Symbols such as E +, or empty to have states chosen</source>
        <translation>Símbolos como E +; vacío: elección automática</translation>
    </message>
    <message>
        <source>State &amp;after</source>
        <translation>E&amp;stado tras</translation>
    </message>
    <message>
        <source>Actions on &amp;input</source>
        <translation>Acciones con la &amp;entrada</translation>
    </message>
    <message>
        <source>Ask for a &amp;grammar</source>
        <translation>Pedir una &amp;gramática</translation>
    </message>
    <message>
        <source>The task in your own words</source>
        <translation>La tarea, con sus propias palabras</translation>
    </message>
    <message>
        <source>This grammar is the solution</source>
        <translation>Esta gramática es la solución</translation>
    </message>
    <message>
        <source>This grammar is to be repaired</source>
        <translation>Esta gramática debe repararse</translation>
    </message>
    <message>
        <source>It must fit the method</source>
        <translation>Debe ajustarse al método</translation>
    </message>
    <message>
        <source>Strings to accept, one a line; ε is the empty one</source>
        <translation>Cadenas que aceptar, una por línea; ε es la vacía</translation>
    </message>
    <message>
        <source>Strings to reject</source>
        <translation>Cadenas que rechazar</translation>
    </message>
    <message>
        <source>Withhold</source>
        <translation>Ocultar</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Workbench panels</source>
        <translation>Paneles del banco de trabajo</translation>
    </message>
    <message>
        <source>All feedback</source>
        <translation>Todos los comentarios</translation>
    </message>
    <message>
        <source>The other questions show this grammar, so it cannot be the solution too. Ask for the grammar in an exercise of its own.</source>
        <translation>Las otras preguntas muestran esta gramática, así que no puede ser también la solución. Pida la gramática en un ejercicio aparte.</translation>
    </message>
    <message>
        <source>Save Exercise</source>
        <translation>Guardar ejercicio</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Ejercicios</translation>
    </message>
</context>
<context>
    <name>pw::ExercisePage</name>
    <message>
        <source>Exercise</source>
        <translation>Ejercicio</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Su nombre</translation>
    </message>
    <message>
        <source>Save Answers…</source>
        <translation>Guardar respuestas…</translation>
    </message>
    <message>
        <source>Open Answers…</source>
        <translation>Abrir respuestas…</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>Gramática</translation>
    </message>
    <message>
        <source>Open in the &amp;Workbench</source>
        <translation>Abrir en el &amp;banco de trabajo</translation>
    </message>
    <message>
        <source>%1 of %2 right</source>
        <translation>Correctas: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 begun</source>
        <translation>Empezadas: %1 de %2</translation>
    </message>
    <message>
        <source>answers</source>
        <translation>respuestas</translation>
    </message>
    <message>
        <source>Save Answers</source>
        <translation>Guardar respuestas</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Open Answers</source>
        <translation>Abrir respuestas</translation>
    </message>
    <message>
        <source>Answers (*.%1);;All files (*)</source>
        <translation>Respuestas (*.%1);;Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Saved %1. That is the file to hand in.</source>
        <translation>Se guardó %1. Ese es el archivo que debe entregar.</translation>
    </message>
    <message>
        <source>Put the file&apos;s answers in the place of those here?</source>
        <translation>¿Reemplazar estas respuestas por las del archivo?</translation>
    </message>
</context>
<context>
    <name>pw::ExportDialog</name>
    <message>
        <source>%1 (line %2)</source>
        <translation>%1 (línea %2)</translation>
    </message>
    <message>
        <source>Export Parser</source>
        <translation>Exportar analizador</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportar</translation>
    </message>
    <message>
        <source>The grammar has not been analysed.</source>
        <translation>La gramática no se ha analizado.</translation>
    </message>
    <message>
        <source>The grammar has errors, so it cannot be exported.
%1:%2: %3</source>
        <translation>La gramática tiene errores, así que no se puede exportar.
%1:%2: %3</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>Generando…</translation>
    </message>
    <message>
        <source>Checking the proofs… The first time, this also builds their library.</source>
        <translation>Comprobando las demostraciones… La primera vez también se compila su biblioteca.</translation>
    </message>
    <message>
        <source>Building and comparing…</source>
        <translation>Compilando y comparando…</translation>
    </message>
    <message>
        <source>%1 of %2 checks failed.</source>
        <translation>Comprobaciones fallidas: %1 de %2.</translation>
    </message>
    <message>
        <source>Compile it with the project&apos;s own lexer, in place of Bison&apos;s files.</source>
        <translation>Compílelo con el analizador léxico del proyecto, en lugar de los archivos de Bison.</translation>
    </message>
    <message>
        <source>It needs nothing but its language&apos;s standard library.</source>
        <translation>Solo necesita la biblioteca estándar de su lenguaje.</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>De&amp;tener</translation>
    </message>
    <message>
        <source>&amp;Verify</source>
        <translation>&amp;Verificar</translation>
    </message>
    <message>
        <source>Has Lean check each theorem. The grammar&apos;s Lean code runs.</source>
        <translation>Hace que Lean compruebe cada teorema. Se ejecuta el código Lean de la gramática.</translation>
    </message>
    <message>
        <source>Builds the export on this machine, and compares it with the preview on the tests, the input and generated sentences.</source>
        <translation>Compila la exportación en este equipo y la compara con la vista previa usando las pruebas, la entrada y frases generadas.</translation>
    </message>
    <message>
        <source>Parsewright did not write these files. Replace them?

%1</source>
        <translation>Parsewright no escribió estos archivos. ¿Reemplazarlos?

%1</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>Exportación de %1 a %2 terminada</translation>
    </message>
    <message>
        <source>The input</source>
        <translation>La entrada</translation>
    </message>
    <message>
        <source>Input: %1</source>
        <translation>Entrada: %1</translation>
    </message>
    <message>
        <source>The export builds, and agrees with the preview.</source>
        <translation>La exportación compila y coincide con la vista previa.</translation>
    </message>
</context>
<context>
    <name>pw::ExportForm</name>
    <message>
        <source>&amp;Actions:</source>
        <translation>&amp;Acciones:</translation>
    </message>
    <message>
        <source>&amp;Main program</source>
        <translation>&amp;Programa principal</translation>
    </message>
    <message>
        <source>It parses files, and prints their trees and errors.</source>
        <translation>Analiza archivos e imprime sus árboles y errores.</translation>
    </message>
    <message>
        <source>T&amp;race</source>
        <translation>T&amp;raza</translation>
    </message>
    <message>
        <source>The parser writes its steps to standard error, as XML.</source>
        <translation>El analizador escribe sus pasos en la salida de error estándar, como XML.</translation>
    </message>
    <message>
        <source>F&amp;OLD rules</source>
        <translation>Reglas &amp;FOLD</translation>
    </message>
    <message>
        <source>Adds the passes and functions of the open rules.</source>
        <translation>Añade las pasadas y funciones de las reglas abiertas.</translation>
    </message>
    <message>
        <source>&amp;In place of Bison</source>
        <translation>En lugar de &amp;Bison</translation>
    </message>
    <message>
        <source>Writes what Bison would, to compile with the project&apos;s own lexer and actions.</source>
        <translation>Escribe lo que escribiría Bison, para compilarlo con el analizador léxico y las acciones del proyecto.</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>E&amp;xaminar…</translation>
    </message>
    <message>
        <source>&amp;Target:</source>
        <translation>&amp;Destino:</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>&amp;Carpeta:</translation>
    </message>
    <message>
        <source>The grammar&apos;s own</source>
        <translation>Las de la gramática</translation>
    </message>
    <message>
        <source>Those named after the language</source>
        <translation>Las que llevan el nombre del lenguaje</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>Export Into</source>
        <translation>Exportar a</translation>
    </message>
</context>
<context>
    <name>pw::FileCommands</name>
    <message>
        <source>Saving %1…</source>
        <translation>Guardando %1…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Leyendo %1…</translation>
    </message>
    <message>
        <source>Graphviz could not lay out a picture.</source>
        <translation>Graphviz no pudo trazar una imagen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>pw::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Palabras completas</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Expresión regular</translation>
    </message>
    <message>
        <source>Find Previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Find Next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>No válida</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguna</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>Coincidencias: %L1</translation>
    </message>
</context>
<context>
    <name>pw::FixList</name>
    <message>
        <source>Fixes</source>
        <translation>Correcciones</translation>
    </message>
    <message>
        <source>No declaration that was tried removes these conflicts. The rules have to change.</source>
        <translation>Ninguna de las declaraciones probadas elimina estos conflictos. Hay que cambiar las reglas.</translation>
    </message>
    <message>
        <source>Conflicts left in the grammar: %1</source>
        <translation>Conflictos restantes en la gramática: %1</translation>
    </message>
    <message>
        <source>For this window only: the file cannot declare it.</source>
        <translation>Solo para esta ventana: el archivo no puede declararlo.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
</context>
<context>
    <name>pw::ForksPanel</name>
    <message>
        <source>Forks</source>
        <translation>Bifurcaciones</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Qué ocurre</translation>
    </message>
    <message>
        <source>Only GLR forks.</source>
        <translation>Solo GLR se bifurca.</translation>
    </message>
    <message>
        <source>Forks: %L1. Merges: %L2. Stacks that end: %L3.</source>
        <translation>Bifurcaciones: %L1. Fusiones: %L2. Pilas que terminan: %L3.</translation>
    </message>
    <message>
        <source>%1 The first %2 are listed.</source>
        <translation>%1 Se muestran las primeras %2.</translation>
    </message>
</context>
<context>
    <name>pw::GrammarOptions</name>
    <message>
        <source>&amp;Algorithm</source>
        <translation>A&amp;lgoritmo</translation>
    </message>
    <message>
        <source>&amp;Start rule</source>
        <translation>&amp;Regla inicial</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Predeterminado</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Anticipación</translation>
    </message>
    <message>
        <source>The most tokens that a decision may look at</source>
        <translation>Máximo de tokens que puede mirar una decisión</translation>
    </message>
    <message>
        <source>k ≤ </source>
        <translation>k ≤ </translation>
    </message>
    <message>
        <source>Default k</source>
        <translation>k predeterminado</translation>
    </message>
    <message>
        <source>Backtrack</source>
        <translation>Retroceso</translation>
    </message>
    <message>
        <source>Under LL, try alternatives in turn where lookahead does not decide</source>
        <translation>Con LL, probar las alternativas una a una cuando la anticipación no decida</translation>
    </message>
    <message>
        <source>%1, default</source>
        <translation>%1, por defecto</translation>
    </message>
</context>
<context>
    <name>pw::GrammarPanel</name>
    <message>
        <source>Grammar</source>
        <translation>Gramática</translation>
    </message>
    <message>
        <source>Lexer</source>
        <translation>Léxico</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respuestas</translation>
    </message>
    <message>
        <source>Grammar files</source>
        <translation>Archivos de la gramática</translation>
    </message>
    <message>
        <source>Use It</source>
        <translation>Usarlo</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>C&amp;omplete Name</source>
        <translation>Completar nom&amp;bre</translation>
    </message>
    <message>
        <source>Go to S&amp;ymbol…</source>
        <translation>Ir al &amp;símbolo…</translation>
    </message>
    <message>
        <source>Go to &amp;Definition</source>
        <translation>Ir a la &amp;definición</translation>
    </message>
    <message>
        <source>Find &amp;Uses…</source>
        <translation>Buscar &amp;usos…</translation>
    </message>
    <message>
        <source>Show &amp;FIRST and FOLLOW</source>
        <translation>Mostrar &amp;FIRST y FOLLOW</translation>
    </message>
    <message>
        <source>Rena&amp;me Symbol…</source>
        <translation>Re&amp;nombrar símbolo…</translation>
    </message>
    <message>
        <source>Go &amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Ans&amp;wer for Lexer Rule…</source>
        <translation>Respuesta para regla lé&amp;xica…</translation>
    </message>
    <message>
        <source>The lexer %1 lies beside this grammar.</source>
        <translation>Junto a esta gramática está el analizador léxico %1.</translation>
    </message>
</context>
<context>
    <name>pw::InputPanel</name>
    <message>
        <source>Input</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Copy Term</source>
        <translation>Copiar término</translation>
    </message>
    <message>
        <source>Type something to parse</source>
        <translation>Escriba algo para analizar</translation>
    </message>
    <message>
        <source>The shaped term</source>
        <translation>El término moldeado</translation>
    </message>
    <message>
        <source>The input as it is parsed</source>
        <translation>La entrada tal como se analiza</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Go To</source>
        <translation>Ir</translation>
    </message>
    <message>
        <source>Repair Errors and &amp;Go On</source>
        <translation>Reparar errores y se&amp;guir</translation>
    </message>
    <message>
        <source>Input Is a Token &amp;List</source>
        <translation>La entrada es una &amp;lista de tokens</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Paste Token List or &amp;yydebug Log</source>
        <translation>Pegar lista de tokens o registro de &amp;yydebug</translation>
    </message>
    <message>
        <source>Step Through It</source>
        <translation>Recorrer paso a paso</translation>
    </message>
    <message>
        <source>Type the names of tokens, or paste a yydebug log</source>
        <translation>Escriba nombres de tokens o pegue un registro de yydebug</translation>
    </message>
    <message>
        <source>This looks like a yydebug log.</source>
        <translation>Esto parece un registro de yydebug.</translation>
    </message>
    <message>
        <source>Toggle Breakpoint in the &amp;Input</source>
        <translation>Alternar punto de interrupción en la e&amp;ntrada</translation>
    </message>
    <message>
        <source>%1 (large, so read-only)</source>
        <translation>%1 (grande: solo lectura)</translation>
    </message>
    <message>
        <source>%1 (%2 of %3)</source>
        <translation>%1 (%2 de %3)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>pw::JobRunner</name>
    <message>
        <source>Graphviz could not lay out the graph.</source>
        <translation>Graphviz no pudo trazar el grafo.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
</context>
<context>
    <name>pw::KeptTests</name>
    <message>
        <source>An input of more than %1 MiB is not made into a test.</source>
        <translation>Una entrada de más de %1 MiB no se convierte en prueba.</translation>
    </message>
    <message>
        <source>No test was added, as the grammar cannot be run.</source>
        <translation>No se añadió ninguna prueba porque la gramática no puede ejecutarse.</translation>
    </message>
    <message>
        <source>No input was found that reaches another production.</source>
        <translation>No se encontró ninguna entrada que alcance otra producción.</translation>
    </message>
</context>
<context>
    <name>pw::LayoutKeeper</name>
    <message>
        <source>%1 Layout</source>
        <translation>Disposición «%1»</translation>
    </message>
</context>
<context>
    <name>pw::LessonBar</name>
    <message>
        <source>&amp;Back</source>
        <translation>A&amp;trás</translation>
    </message>
    <message>
        <source>Show &amp;Me</source>
        <translation>&amp;Mostrar cómo</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Leave the Lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>%1, step %2 of %3</source>
        <translation>%1, paso %2 de %3</translation>
    </message>
    <message>
        <source>Your turn.</source>
        <translation>Su turno.</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Siguiente</translation>
    </message>
    <message>
        <source>&amp;Next Lesson</source>
        <translation>Lección &amp;siguiente</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>&amp;Finalizar</translation>
    </message>
</context>
<context>
    <name>pw::LexerPanel</name>
    <message>
        <source>Lexer</source>
        <translation>Léxico</translation>
    </message>
    <message>
        <source>Candidate</source>
        <translation>Candidato</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>The states of the lexer&apos;s automaton</source>
        <translation>Los estados del autómata léxico</translation>
    </message>
    <message>
        <source>&amp;Why This Token?</source>
        <translation>¿Por &amp;qué este token?</translation>
    </message>
    <message>
        <source>The input is a list of tokens, so no lexer runs.</source>
        <translation>La entrada es una lista de tokens, así que no se ejecuta ningún analizador léxico.</translation>
    </message>
    <message>
        <source>No token was read here. Click one in the input, or step to one.</source>
        <translation>Aquí no se leyó ningún token. Haga clic en uno en la entrada o avance hasta uno.</translation>
    </message>
    <message>
        <source>alive, and matches the text so far</source>
        <translation>activo, y coincide con el texto leído</translation>
    </message>
    <message>
        <source>alive</source>
        <translation>activo</translation>
    </message>
    <message>
        <source>In state %1. Candidates still alive: %2.</source>
        <translation>En el estado %1. Candidatos aún activos: %2.</translation>
    </message>
</context>
<context>
    <name>pw::MainWindow</name>
    <message>
        <source>Unsaved work would not survive a crash: %1</source>
        <translation>El trabajo sin guardar se perdería en un cierre inesperado: %1</translation>
    </message>
</context>
<context>
    <name>pw::ManualWindow</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Page of the manual</source>
        <translation>Página del manual</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>Buscar en esta página</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>pw::Menus</name>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New Grammar</source>
        <translation>&amp;Nueva gramática</translation>
    </message>
    <message>
        <source>New Grammar in &amp;Format</source>
        <translation>Nueva gramática en &amp;formato</translation>
    </message>
    <message>
        <source>&amp;Open Grammar…</source>
        <translation>&amp;Abrir gramática…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>Exa&amp;mples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>Exer&amp;cises</source>
        <translation>E&amp;jercicios</translation>
    </message>
    <message>
        <source>&amp;New from This Grammar…</source>
        <translation>&amp;Nuevo a partir de esta gramática…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>&amp;Ejemplo</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar c&amp;omo…</translation>
    </message>
    <message>
        <source>Save in Ano&amp;ther Format</source>
        <translation>G&amp;uardar en otro formato</translation>
    </message>
    <message>
        <source>&amp;Handouts</source>
        <translation>Material &amp;didáctico</translation>
    </message>
    <message>
        <source>&amp;Export Parser…</source>
        <translation>&amp;Exportar analizador…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>&amp;Volver a exportar</translation>
    </message>
    <message>
        <source>&amp;Close Grammar</source>
        <translation>&amp;Cerrar gramática</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Inputs</source>
        <translation>En&amp;tradas</translation>
    </message>
    <message>
        <source>&amp;Open Input…</source>
        <translation>&amp;Abrir entrada…</translation>
    </message>
    <message>
        <source>&amp;New Input</source>
        <translation>&amp;Nueva entrada</translation>
    </message>
    <message>
        <source>&amp;Save Input As…</source>
        <translation>&amp;Guardar entrada como…</translation>
    </message>
    <message>
        <source>Open &amp;Lexer…</source>
        <translation>Abrir analizador &amp;léxico…</translation>
    </message>
    <message>
        <source>Close Le&amp;xer</source>
        <translation>Cerrar analizador lé&amp;xico</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Re&amp;hacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>C&amp;opy As</source>
        <translation>C&amp;opiar como</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>B&amp;uscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar si&amp;guiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Reemplazar…</translation>
    </message>
    <message>
        <source>Go to &amp;Line…</source>
        <translation>Ir a la &amp;línea…</translation>
    </message>
    <message>
        <source>Go to Matching &amp;Bracket</source>
        <translation>&amp;Ir al paréntesis correspondiente</translation>
    </message>
    <message>
        <source>To&amp;ggle Comment</source>
        <translation>Alternar co&amp;mentario</translation>
    </message>
    <message>
        <source>Transfor&amp;m</source>
        <translation>Trans&amp;formar</translation>
    </message>
    <message>
        <source>Fol&amp;ding</source>
        <translation>Pl&amp;egado</translation>
    </message>
    <message>
        <source>&amp;Fold</source>
        <translation>&amp;Plegar</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>&amp;Desplegar</translation>
    </message>
    <message>
        <source>Fold &amp;All</source>
        <translation>Plegar &amp;todo</translation>
    </message>
    <message>
        <source>Unfold A&amp;ll</source>
        <translation>D&amp;esplegar todo</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Command Palette…</source>
        <translation>Paleta de &amp;comandos…</translation>
    </message>
    <message>
        <source>&amp;Show Panel</source>
        <translation>&amp;Mostrar panel</translation>
    </message>
    <message>
        <source>&amp;Maximise or Restore Panel</source>
        <translation>Ma&amp;ximizar o restaurar panel</translation>
    </message>
    <message>
        <source>Close &amp;Panel</source>
        <translation>Cerrar &amp;panel</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>&amp;Restablecer disposición</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Ir</translation>
    </message>
    <message>
        <source>Next &amp;Panel</source>
        <translation>&amp;Panel siguiente</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>Panel anterior</translation>
    </message>
    <message>
        <source>Next &amp;Tab</source>
        <translation>Pes&amp;taña siguiente</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Pestaña anterior</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Welcome</source>
        <translation>&amp;Bienvenida</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;About Parsewright</source>
        <translation>&amp;Acerca de Parsewright</translation>
    </message>
    <message>
        <source>About Parsewright</source>
        <translation>Acerca de Parsewright</translation>
    </message>
    <message>
        <source>Parsewright %1
A workbench for grammars.

It is under the MIT licence. The parsers that it exports are yours.</source>
        <translation>Parsewright %1
Un banco de trabajo para gramáticas.

Se distribuye bajo la licencia MIT. Los analizadores que exporta le pertenecen a usted.</translation>
    </message>
    <message>
        <source>&amp;Clear the List</source>
        <translation>&amp;Vaciar la lista</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Escriba un comando</translation>
    </message>
</context>
<context>
    <name>pw::MovesPanel</name>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>%L1 in all</source>
        <translation>%L1 en total</translation>
    </message>
    <message>
        <source>The first %L1</source>
        <translation>Los primeros %L1</translation>
    </message>
</context>
<context>
    <name>pw::OutlineModel</name>
    <message>
        <source>[%L1 to %L2]</source>
        <translation>[%L1 a %L2]</translation>
    </message>
    <message>
        <source>%1 (%2 nested)</source>
        <translation>%1 (%2 anidados)</translation>
    </message>
    <message>
        <source>%1 (built earlier)</source>
        <translation>%1 (construido antes)</translation>
    </message>
</context>
<context>
    <name>pw::OutlinePanel</name>
    <message>
        <source>Tree Outline</source>
        <translation>Esquema del árbol</translation>
    </message>
    <message>
        <source>Readings side by side</source>
        <translation>Lecturas en paralelo</translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation>Tipo de árbol</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Concreto</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Moldeado</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>The input&apos;s tree appears here once the grammar can run.</source>
        <translation>El árbol de la entrada aparecerá aquí cuando la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lectura %1</translation>
    </message>
    <message>
        <source>A stretch of the input is ambiguous.</source>
        <translation>Un tramo de la entrada es ambiguo.</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>Aún no se ha construido nada.</translation>
    </message>
    <message>
        <source>The input has errors: this is its tree once they are got past.</source>
        <translation>La entrada tiene errores: este es su árbol una vez superados.</translation>
    </message>
    <message>
        <source>The input has an error: these are the pieces built.</source>
        <translation>La entrada tiene un error: estas son las partes construidas.</translation>
    </message>
</context>
<context>
    <name>pw::OutlineView</name>
    <message>
        <source>Tree Outline</source>
        <translation>Esquema del árbol</translation>
    </message>
</context>
<context>
    <name>pw::Panel</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ajustar</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>This is from the last version of the grammar that worked.</source>
        <translation>Esto procede de la última versión de la gramática que funcionó.</translation>
    </message>
</context>
<context>
    <name>pw::PanelDock</name>
    <message>
        <source>Close %1</source>
        <translation>Cerrar %1</translation>
    </message>
</context>
<context>
    <name>pw::PathBar</name>
    <message>
        <source>The path from the start</source>
        <translation>El camino desde el inicio</translation>
    </message>
    <message>
        <source>From the start:</source>
        <translation>Desde el inicio:</translation>
    </message>
</context>
<context>
    <name>pw::Picker</name>
    <message>
        <source>State %1</source>
        <translation>Estado %1</translation>
    </message>
</context>
<context>
    <name>pw::Playback</name>
    <message>
        <source>There are no more forks that way.</source>
        <translation>No hay más bifurcaciones en esa dirección.</translation>
    </message>
    <message>
        <source>The run ends before it reaches the cursor.</source>
        <translation>La ejecución termina antes de llegar al cursor.</translation>
    </message>
    <message>
        <source>The input has no error.</source>
        <translation>La entrada no tiene errores.</translation>
    </message>
</context>
<context>
    <name>pw::PlaybackBar</name>
    <message>
        <source>Playback</source>
        <translation>Reproducción</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>To the &amp;Start</source>
        <translation>Al &amp;inicio</translation>
    </message>
    <message>
        <source>Run Bac&amp;k to a Breakpoint</source>
        <translation>Retroceder &amp;hasta un punto de interrupción</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Paso &amp;atrás</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Paso ad&amp;elante</translation>
    </message>
    <message>
        <source>&amp;Run to a Breakpoint</source>
        <translation>E&amp;jecutar hasta un punto de interrupción</translation>
    </message>
    <message>
        <source>To the &amp;End</source>
        <translation>Al &amp;final</translation>
    </message>
    <message>
        <source>Step &amp;Over a Rule</source>
        <translation>&amp;Saltar una regla</translation>
    </message>
    <message>
        <source>Step O&amp;ut of the Rule</source>
        <translation>Salir de &amp;la regla</translation>
    </message>
    <message>
        <source>Step Back O&amp;ver a Rule</source>
        <translation>Sal&amp;tar una regla hacia atrás</translation>
    </message>
    <message>
        <source>Step Back Ou&amp;t of the Rule</source>
        <translation>Salir de la re&amp;gla hacia atrás</translation>
    </message>
    <message>
        <source>Run to the &amp;Cursor</source>
        <translation>Ejecutar hasta el &amp;cursor</translation>
    </message>
    <message>
        <source>&amp;Jump to the Error</source>
        <translation>Ir al err&amp;or</translation>
    </message>
    <message>
        <source>&amp;Next Fork or Merge</source>
        <translation>&amp;Bifurcación o fusión siguiente</translation>
    </message>
    <message>
        <source>Previous Fork or &amp;Merge</source>
        <translation>Bif&amp;urcación o fusión anterior</translation>
    </message>
    <message>
        <source>What the controls play</source>
        <translation>Qué reproducen los controles</translation>
    </message>
    <message>
        <source>The run</source>
        <translation>La ejecución</translation>
    </message>
    <message>
        <source>Size of a step</source>
        <translation>Tamaño del paso</translation>
    </message>
    <message>
        <source>How far Step and Play go at a time</source>
        <translation>Cuánto avanzan «Paso» y «Reproducir» cada vez</translation>
    </message>
    <message>
        <source>By event</source>
        <translation>Por evento</translation>
    </message>
    <message>
        <source>By character</source>
        <translation>Por carácter</translation>
    </message>
    <message>
        <source>By token</source>
        <translation>Por token</translation>
    </message>
    <message>
        <source>By parser action</source>
        <translation>Por acción del analizador</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Steps per second</source>
        <translation>Pasos por segundo</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pasos/s</translation>
    </message>
    <message>
        <source>1 step/s</source>
        <translation>1 paso/s</translation>
    </message>
    <message>
        <source>Step %L1 of %L2</source>
        <translation>Paso %L1 de %L2</translation>
    </message>
    <message>
        <source>Play, or step forward, to begin.</source>
        <translation>Para empezar, reproduzca o avance un paso.</translation>
    </message>
    <message>
        <source>What a step adds is bold, and what it rests on has a dotted frame.</source>
        <translation>Lo que añade un paso va en negrita, y aquello en lo que se basa lleva un marco punteado.</translation>
    </message>
    <message>
        <source>Running there…</source>
        <translation>Ejecutando hasta allí…</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausar</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>Re&amp;producir</translation>
    </message>
</context>
<context>
    <name>pw::Presentation</name>
    <message>
        <source>Presen&amp;tation Mode</source>
        <translation>Modo de presen&amp;tación</translation>
    </message>
</context>
<context>
    <name>pw::ProblemsModel</name>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
</context>
<context>
    <name>pw::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>No problems in the grammar</source>
        <translation>No hay problemas en la gramática</translation>
    </message>
    <message>
        <source>Explain Conflicts</source>
        <translation>Explicar conflictos</translation>
    </message>
    <message>
        <source>Answer…</source>
        <translation>Responder…</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>Aplicar corrección</translation>
    </message>
    <message>
        <source>Apply Fi&amp;x</source>
        <translation>Aplicar correcció&amp;n</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>Problema si&amp;guiente</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>P&amp;roblema anterior</translation>
    </message>
    <message>
        <source>Apply Fix (%1)</source>
        <translation>Aplicar corrección (%1)</translation>
    </message>
    <message>
        <source>Replace “%1” with “%2”</source>
        <translation>Reemplazar «%1» por «%2»</translation>
    </message>
    <message>
        <source>Insert “%1”</source>
        <translation>Insertar «%1»</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>Quitar «%1»</translation>
    </message>
</context>
<context>
    <name>pw::ProfilePanel</name>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usos</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Backtracks</source>
        <translation>Retrocesos</translation>
    </message>
    <message>
        <source>Wasted by it</source>
        <translation>Perdidos por ella</translation>
    </message>
    <message>
        <source>Wasted in it</source>
        <translation>Perdidos en ella</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Perfil</translation>
    </message>
    <message>
        <source>Its own, without those of the rules inside it</source>
        <translation>Los propios, sin los de las reglas que contiene</translation>
    </message>
    <message>
        <source>Steps, of any rule, that its backtracks gave up</source>
        <translation>Pasos, de cualquier regla, descartados por sus retrocesos</translation>
    </message>
    <message>
        <source>Its own steps that some backtrack gave up</source>
        <translation>Pasos propios descartados por algún retroceso</translation>
    </message>
    <message>
        <source>Steps: %L1</source>
        <translation>Pasos: %L1</translation>
    </message>
    <message>
        <source>Steps: %L1. Backtracking gave up %L2 (%L3%).</source>
        <translation>Pasos: %L1. El retroceso descartó %L2 (%L3%).</translation>
    </message>
</context>
<context>
    <name>pw::ProgramView</name>
    <message>
        <source>Flow graph of a rule</source>
        <translation>Grafo de flujo de una regla</translation>
    </message>
    <message>
        <source>Go to rule</source>
        <translation>Ir a la regla</translation>
    </message>
</context>
<context>
    <name>pw::QuestionView</name>
    <message>
        <source>Given</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Su respuesta</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>Comentarios</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insertar %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>H&amp;int</source>
        <translation>&amp;Pista</translation>
    </message>
    <message>
        <source>Show S&amp;olution</source>
        <translation>Mostrar &amp;solución</translation>
    </message>
    <message>
        <source>The hints come first.</source>
        <translation>Primero van las pistas.</translation>
    </message>
    <message>
        <source>There is no answer to check yet.</source>
        <translation>Aún no hay respuesta que comprobar.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Todavía no.</translation>
    </message>
    <message>
        <source>This would earn %1% of the points.</source>
        <translation>Esto obtendría el %1% de los puntos.</translation>
    </message>
    <message>
        <source>Mistakes not shown: %1</source>
        <translation>Errores no mostrados: %1</translation>
    </message>
    <message>
        <source>Go over your answer once more with that in mind.</source>
        <translation>Repase su respuesta teniendo eso en cuenta.</translation>
    </message>
    <message>
        <source>Write a rule for the shortest string, and check it.</source>
        <translation>Escriba una regla para la cadena más corta y compruébela.</translation>
    </message>
    <message>
        <source>Nothing is missing or extra.</source>
        <translation>No falta ni sobra nada.</translation>
    </message>
    <message>
        <source>Hint %1 of %2.</source>
        <translation>Pista %1 de %2.</translation>
    </message>
    <message>
        <source>Right so far.</source>
        <translation>Correcto hasta aquí.</translation>
    </message>
</context>
<context>
    <name>pw::ReadingView</name>
    <message>
        <source>Try</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Keep as Test</source>
        <translation>Conservar como prueba</translation>
    </message>
    <message>
        <source>Tree of the reading</source>
        <translation>Árbol de la lectura</translation>
    </message>
    <message>
        <source>Put this example in the input, and stop the run at the conflict</source>
        <translation>Poner este ejemplo en la entrada y detener la ejecución en el conflicto</translation>
    </message>
    <message>
        <source>Keep this example as a test of what the parser now makes of it</source>
        <translation>Conservar este ejemplo como prueba de lo que el analizador hace ahora con él</translation>
    </message>
    <message>
        <source>%1 (the parser&apos;s choice)</source>
        <translation>%1 (elección del analizador)</translation>
    </message>
</context>
<context>
    <name>pw::RewritesPanel</name>
    <message>
        <source>It does fire, on %1.</source>
        <translation>Sí se dispara, en %1.</translation>
    </message>
    <message>
        <source>The pattern %1 does not match %2.</source>
        <translation>El patrón %1 no coincide con %2.</translation>
    </message>
    <message>
        <source>The pattern&apos;s part %1 does not match %2.
By then the node is %3.</source>
        <translation>La parte %1 del patrón no coincide con %2.
En ese momento el nodo es %3.</translation>
    </message>
    <message>
        <source>The pattern matches %1, but the guard %2 is false.</source>
        <translation>El patrón coincide con %1, pero la guarda %2 es falsa.</translation>
    </message>
    <message>
        <source>It is not tried, because the earlier rule %1 fires on %2.</source>
        <translation>No se prueba porque la regla anterior %1 se dispara en %2.</translation>
    </message>
    <message>
        <source>It is not tried: a rule replaces this node on the way down, or the pass stops before it.</source>
        <translation>No se prueba: una regla reemplaza este nodo al descender, o la pasada se detiene antes.</translation>
    </message>
    <message>
        <source>Rewrites</source>
        <translation>Reescrituras</translation>
    </message>
    <message>
        <source>Tree before</source>
        <translation>Árbol antes</translation>
    </message>
    <message>
        <source>Tree after</source>
        <translation>Árbol después</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasada</translation>
    </message>
    <message>
        <source>Stale</source>
        <translation>Desactualizado</translation>
    </message>
    <message>
        <source>This is from the last version of the rules that had no errors.</source>
        <translation>Esto procede de la última versión de las reglas sin errores.</translation>
    </message>
    <message>
        <source>Rule to ask about</source>
        <translation>Regla que consultar</translation>
    </message>
    <message>
        <source>Why did this rule not fire here?</source>
        <translation>¿Por qué no se disparó aquí esta regla?</translation>
    </message>
    <message>
        <source>The rules have errors.</source>
        <translation>Las reglas tienen errores.</translation>
    </message>
    <message>
        <source>Write a pass in the Rules panel to see it rewrite the input&apos;s tree.</source>
        <translation>Escriba una pasada en el panel Reglas para ver cómo reescribe el árbol de la entrada.</translation>
    </message>
    <message>
        <source>The passes run once the input has no errors.</source>
        <translation>Las pasadas se ejecutarán cuando la entrada no tenga errores.</translation>
    </message>
    <message>
        <source>The rules stop with an error: %1</source>
        <translation>Las reglas se detienen con un error: %1</translation>
    </message>
    <message>
        <source>Before the pass</source>
        <translation>Antes de la pasada</translation>
    </message>
    <message>
        <source>After the pass</source>
        <translation>Después de la pasada</translation>
    </message>
    <message>
        <source>Firings: %L1. What changes has a heavy outline. Pick a node on the left to ask why a rule did not fire on it.</source>
        <translation>Disparos: %L1. Lo que cambia tiene un contorno grueso. Elija un nodo a la izquierda para preguntar por qué una regla no se disparó en él.</translation>
    </message>
    <message>
        <source>Before firing %L1</source>
        <translation>Antes del disparo %L1</translation>
    </message>
    <message>
        <source>After it</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>The pattern binds nothing.</source>
        <translation>El patrón no vincula nada.</translation>
    </message>
    <message>
        <source>Afterwards: %1</source>
        <translation>Después: %1</translation>
    </message>
</context>
<context>
    <name>pw::Rewriting</name>
    <message>
        <source>The rules stop with an error: %1</source>
        <translation>Las reglas se detienen con un error: %1</translation>
    </message>
    <message>
        <source>The passes have ended.</source>
        <translation>Las pasadas han terminado.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 matches %3 and leaves it as it is.</source>
        <translation>En la pasada %1, la regla %2 coincide con %3 y lo deja como está.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 matches %3. It is the last to fire before the error.</source>
        <translation>En la pasada %1, la regla %2 coincide con %3. Es la última que se dispara antes del error.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 deletes %3.</source>
        <translation>En la pasada %1, la regla %2 elimina %3.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 puts several trees in the place of %3.</source>
        <translation>En la pasada %1, la regla %2 pone varios árboles en lugar de %3.</translation>
    </message>
    <message>
        <source>In the pass %1, the rule %2 rewrites %3 to %4.</source>
        <translation>En la pasada %1, la regla %2 reescribe %3 como %4.</translation>
    </message>
</context>
<context>
    <name>pw::RulesPanel</name>
    <message>
        <source>The rules have errors.</source>
        <translation>Las reglas tienen errores.</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>FOLD rules</source>
        <translation>Reglas FOLD</translation>
    </message>
    <message>
        <source>Apply Fix</source>
        <translation>Aplicar corrección</translation>
    </message>
    <message>
        <source>Write FOLD rules here to rewrite the input&apos;s tree, such as:

%1</source>
        <translation>Escriba aquí reglas FOLD para reescribir el árbol de la entrada, por ejemplo:

%1</translation>
    </message>
    <message>
        <source>Problems of the rules</source>
        <translation>Problemas de las reglas</translation>
    </message>
    <message>
        <source>Open FOLD R&amp;ules…</source>
        <translation>A&amp;brir reglas FOLD…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Toggle Breakpoint on a FOLD Rule</source>
        <translation>Alternar punto de interrupción en una regla FOLD</translation>
    </message>
    <message>
        <source>Call a FOLD Function</source>
        <translation>Llamar a una función FOLD</translation>
    </message>
    <message>
        <source>Expression to evaluate</source>
        <translation>Expresión que evaluar</translation>
    </message>
    <message>
        <source>Call a function…</source>
        <translation>Llamar a una función…</translation>
    </message>
    <message>
        <source>Its value</source>
        <translation>Su valor</translation>
    </message>
    <message>
        <source>In the input:</source>
        <translation>En la entrada:</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de interrupción</translation>
    </message>
</context>
<context>
    <name>pw::StackModel</name>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>%1 (on trial)</source>
        <translation>%1 (a prueba)</translation>
    </message>
</context>
<context>
    <name>pw::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Stack, top first</source>
        <translation>Pila, desde la cima</translation>
    </message>
    <message>
        <source>lookahead %1</source>
        <translation>anticipación %1</translation>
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
        <translation>Guardar como PDF con una página por paso</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>pw::StateModel</name>
    <message>
        <source>Item or symbol</source>
        <translation>Ítem o símbolo</translation>
    </message>
    <message>
        <source>Lookahead or action</source>
        <translation>Anticipación o acción</translation>
    </message>
    <message>
        <source>the parser shifts</source>
        <translation>el analizador desplaza</translation>
    </message>
    <message>
        <source>the parser reduces %1</source>
        <translation>el analizador reduce %1</translation>
    </message>
    <message>
        <source>the parser reports an error</source>
        <translation>el analizador informa de un error</translation>
    </message>
    <message>
        <source>no shift: precedence rules it out</source>
        <translation>sin desplazamiento: la precedencia lo descarta</translation>
    </message>
    <message>
        <source>accept</source>
        <translation>aceptar</translation>
    </message>
    <message>
        <source>shift, and go to state %1</source>
        <translation>desplazar e ir al estado %1</translation>
    </message>
    <message>
        <source>go to state %1</source>
        <translation>ir al estado %1</translation>
    </message>
</context>
<context>
    <name>pw::SymbolCommands</name>
    <message>
        <source>Mend the grammar&apos;s errors first: a use may lie in text that cannot be read.</source>
        <translation>Corrija primero los errores de la gramática: puede haber un uso en texto que no se puede leer.</translation>
    </message>
    <message>
        <source>A literal has no name to change.</source>
        <translation>Un literal no tiene nombre que cambiar.</translation>
    </message>
    <message>
        <source>The grammar already has a symbol named “%1”.</source>
        <translation>La gramática ya tiene un símbolo llamado «%1».</translation>
    </message>
    <message>
        <source>With the name “%1”, the grammar would not read as it does now.</source>
        <translation>Con el nombre «%1», la gramática no se leería como ahora.</translation>
    </message>
    <message>
        <source>Go to a rule or token</source>
        <translation>Ir a una regla o un token</translation>
    </message>
    <message>
        <source>definition, %1</source>
        <translation>definición, %1</translation>
    </message>
    <message>
        <source>Uses of %1</source>
        <translation>Usos de %1</translation>
    </message>
    <message>
        <source>Rename Symbol</source>
        <translation>Renombrar símbolo</translation>
    </message>
    <message>
        <source>&amp;New name:</source>
        <translation>&amp;Nuevo nombre:</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>The grammar changed meanwhile, so nothing was renamed.</source>
        <translation>La gramática cambió mientras tanto, así que no se renombró nada.</translation>
    </message>
    <message>
        <source>Put the cursor on a rule or a token first.</source>
        <translation>Ponga primero el cursor sobre una regla o un token.</translation>
    </message>
</context>
<context>
    <name>pw::SymbolsPanel</name>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>Rules and tokens</source>
        <translation>Reglas y tokens</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filtro</translation>
    </message>
    <message>
        <source>Filter the symbols</source>
        <translation>Filtrar los símbolos</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>regla</translation>
    </message>
</context>
<context>
    <name>pw::TablesPanel</name>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>Filtrar filas</translation>
    </message>
    <message>
        <source>Filter columns</source>
        <translation>Filtrar columnas</translation>
    </message>
    <message>
        <source>Only conflicts</source>
        <translation>Solo conflictos</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>Tipo de tabla</translation>
    </message>
    <message>
        <source>FIRST and FOLLOW</source>
        <translation>FIRST y FOLLOW</translation>
    </message>
    <message>
        <source>Validate</source>
        <translation>Validar</translation>
    </message>
    <message>
        <source>Check the table that is run against the grammar&apos;s productions</source>
        <translation>Cotejar la tabla que se ejecuta con las producciones de la gramática</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Predictions</source>
        <translation>Predicciones</translation>
    </message>
    <message>
        <source>Action and goto</source>
        <translation>Acción y goto</translation>
    </message>
    <message>
        <source>Filter rules</source>
        <translation>Filtrar reglas</translation>
    </message>
    <message>
        <source>Filter states, as in 0 4 7</source>
        <translation>Filtrar estados, p. ej. 0 4 7</translation>
    </message>
    <message>
        <source>Filter tokens</source>
        <translation>Filtrar tokens</translation>
    </message>
    <message>
        <source>Filter symbols</source>
        <translation>Filtrar símbolos</translation>
    </message>
    <message>
        <source>The tables appear here once the grammar can run.</source>
        <translation>Las tablas aparecerán aquí cuando la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>Rows: %L1 of %L2. Columns: %L3 of %L4.</source>
        <translation>Filas: %L1 de %L2. Columnas: %L3 de %L4.</translation>
    </message>
    <message>
        <source>Validating…</source>
        <translation>Validando…</translation>
    </message>
</context>
<context>
    <name>pw::TestsPanel</name>
    <message>
        <source>Tests</source>
        <translation>Pruebas</translation>
    </message>
    <message>
        <source>Results of the tests</source>
        <translation>Resultados de las pruebas</translation>
    </message>
    <message>
        <source>Accept Output</source>
        <translation>Aceptar salida</translation>
    </message>
    <message>
        <source>Open in Timeline</source>
        <translation>Abrir en la línea de tiempo</translation>
    </message>
    <message>
        <source>No tests yet. Keep Input makes one of the current input, and Generate one for each production.</source>
        <translation>Aún no hay pruebas. «Conservar entrada» crea una con la entrada actual, y «Generar», una por producción.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Name Them</source>
        <translation>Nombrarlos</translation>
    </message>
    <message>
        <source>Keep Input as a Test</source>
        <translation>Conservar entrada como prueba</translation>
    </message>
    <message>
        <source>Keep Input</source>
        <translation>Conservar entrada</translation>
    </message>
    <message>
        <source>Generate Tests for Untested Productions</source>
        <translation>Generar pruebas para producciones sin probar</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>Generar</translation>
    </message>
    <message>
        <source>Accept the Output of All Tests</source>
        <translation>Aceptar la salida de todas las pruebas</translation>
    </message>
    <message>
        <source>Mark What No Test Reaches</source>
        <translation>Marcar lo que ninguna prueba alcanza</translation>
    </message>
    <message>
        <source>Open Tests…</source>
        <translation>Abrir pruebas…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Why the test fails</source>
        <translation>Por qué falla la prueba</translation>
    </message>
    <message>
        <source>Rewrite what this test expects, so that it passes</source>
        <translation>Reescribir lo que espera esta prueba para que pase</translation>
    </message>
    <message>
        <source>Put this test&apos;s input in the Input panel, and go to where it differs</source>
        <translation>Poner la entrada de esta prueba en el panel Entrada e ir a donde difiere</translation>
    </message>
    <message>
        <source>The tests run here on the open files, but do not name them.</source>
        <translation>Las pruebas se ejecutan aquí con los archivos abiertos, pero no los nombran.</translation>
    </message>
    <message>
        <source>%1 of %2 pass</source>
        <translation>Pasan: %1 de %2</translation>
    </message>
    <message>
        <source>%1 of %2 productions</source>
        <translation>%1 de %2 producciones</translation>
    </message>
    <message>
        <source>%1 of %2 rules</source>
        <translation>%1 de %2 reglas</translation>
    </message>
    <message>
        <source>The test passes.</source>
        <translation>La prueba pasa.</translation>
    </message>
    <message>
        <source>The test was not run: it, or a file that it needs, has an error.</source>
        <translation>La prueba no se ejecutó: hay un error en ella o en un archivo que necesita.</translation>
    </message>
</context>
<context>
    <name>pw::TextPane</name>
    <message>
        <source>Go to Line</source>
        <translation>Ir a la línea</translation>
    </message>
    <message>
        <source>&amp;Line:</source>
        <translation>&amp;Línea:</translation>
    </message>
</context>
<context>
    <name>pw::TokensPanel</name>
    <message>
        <source>Place</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>The input&apos;s tokens appear here once the grammar can run.</source>
        <translation>Los tokens de la entrada aparecerán aquí cuando la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>Tokens before the error: %L1</source>
        <translation>Tokens antes del error: %L1</translation>
    </message>
    <message>
        <source>Tokens: %L1</source>
        <translation>Tokens: %L1</translation>
    </message>
</context>
<context>
    <name>pw::TransformDialog</name>
    <message>
        <source>Remove Left Recursion</source>
        <translation>Eliminar recursión por la izquierda</translation>
    </message>
    <message>
        <source>Left-Factor</source>
        <translation>Factorizar por la izquierda</translation>
    </message>
    <message>
        <source>Remove Useless Symbols</source>
        <translation>Eliminar símbolos inútiles</translation>
    </message>
    <message>
        <source>Remove Empty Rules</source>
        <translation>Eliminar reglas vacías</translation>
    </message>
    <message>
        <source>Remove Unit Rules</source>
        <translation>Eliminar reglas unitarias</translation>
    </message>
    <message>
        <source>Expand EBNF</source>
        <translation>Expandir EBNF</translation>
    </message>
    <message>
        <source>Turn Precedence into Layers</source>
        <translation>Convertir precedencia en niveles</translation>
    </message>
    <message>
        <source>Line %L1</source>
        <translation>Línea %L1</translation>
    </message>
    <message>
        <source>Only the first %L1 lines are shown.</source>
        <translation>Solo se muestran las primeras %L1 líneas.</translation>
    </message>
    <message>
        <source>What is lost</source>
        <translation>Qué se pierde</translation>
    </message>
    <message>
        <source>Transform %1</source>
        <translation>Transformar %1</translation>
    </message>
    <message>
        <source>Transformation</source>
        <translation>Transformación</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Cambios</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>&amp;Aplicar</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Calculando…</translation>
    </message>
    <message>
        <source>This cannot be done.</source>
        <translation>Esto no se puede hacer.</translation>
    </message>
    <message>
        <source>Now: %1
Afterwards: %2</source>
        <translation>Ahora: %1
Después: %2</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>And %L1 more.</source>
        <translation>Y %L1 más.</translation>
    </message>
</context>
<context>
    <name>pw::TreePanel</name>
    <message>
        <source>put in</source>
        <translation>insertado</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Parse tree</source>
        <translation>Árbol de análisis</translation>
    </message>
    <message>
        <source>Kind of tree</source>
        <translation>Tipo de árbol</translation>
    </message>
    <message>
        <source>Concrete</source>
        <translation>Concreto</translation>
    </message>
    <message>
        <source>Shaped</source>
        <translation>Moldeado</translation>
    </message>
    <message>
        <source>One reading of several. Tree Outline has them side by side.</source>
        <translation>Una de varias lecturas. «Esquema del árbol» las muestra en paralelo.</translation>
    </message>
    <message>
        <source>The input has errors, and this tree goes on past them.</source>
        <translation>La entrada tiene errores, y este árbol continúa tras ellos.</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>Analizando…</translation>
    </message>
    <message>
        <source>The input&apos;s tree appears here once the grammar can run.</source>
        <translation>El árbol de la entrada aparecerá aquí cuando la gramática pueda ejecutarse.</translation>
    </message>
    <message>
        <source>Nothing has been built yet.</source>
        <translation>Aún no se ha construido nada.</translation>
    </message>
</context>
<context>
    <name>pw::Tryout</name>
    <message>
        <source>The input now runs by itself. Take an action to bring the example back.</source>
        <translation>Ahora la entrada se ejecuta por sí sola. Elija una acción para recuperar el ejemplo.</translation>
    </message>
    <message>
        <source>A syntax error follows: %1</source>
        <translation>Sigue un error de sintaxis: %1</translation>
    </message>
    <message>
        <source>The input is accepted, as %1</source>
        <translation>La entrada se acepta como %1</translation>
    </message>
    <message>
        <source>The parser stands at the dot. Take an action, and the run goes on that way.</source>
        <translation>El analizador está en el punto. Elija una acción y la ejecución seguirá por ahí.</translation>
    </message>
    <message>
        <source>No text was found that the lexer turns into these tokens, so they are given to the parser as they are.</source>
        <translation>No se encontró ningún texto que el analizador léxico convierta en estos tokens, así que se pasan al analizador tal cual.</translation>
    </message>
    <message>
        <source>The parser was led here: left to itself, it takes another way at an earlier conflict.</source>
        <translation>El analizador fue guiado hasta aquí: por sí solo, toma otro camino en un conflicto anterior.</translation>
    </message>
</context>
<context>
    <name>pw::WelcomePage</name>
    <message>
        <source>Open Grammar…</source>
        <translation>Abrir gramática…</translation>
    </message>
    <message>
        <source>Open Exercise…</source>
        <translation>Abrir ejercicio…</translation>
    </message>
    <message>
        <source>Try a Sample Exercise</source>
        <translation>Probar un ejercicio de ejemplo</translation>
    </message>
    <message>
        <source>Drop a grammar, lexer or input on the window to open it. %1 finds any command.</source>
        <translation>Arrastre una gramática, un analizador léxico o una entrada a la ventana para abrirlos. %1 busca cualquier comando.</translation>
    </message>
    <message>
        <source>Write a grammar, see its automaton, step through a parse and export a parser.</source>
        <translation>Escriba una gramática, vea su autómata, recorra un análisis paso a paso y exporte un analizador.</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>New grammar</source>
        <translation>Nueva gramática</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Recientes</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Grammars that you open show here.</source>
        <translation>Las gramáticas que abra aparecerán aquí.</translation>
    </message>
</context>
<context>
    <name>pw::WhyView</name>
    <message>
        <source>Kind of set</source>
        <translation>Tipo de conjunto</translation>
    </message>
    <message>
        <source>Rule or item</source>
        <translation>Regla o ítem</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivos</translation>
    </message>
    <message>
        <source>FIRST of</source>
        <translation>FIRST de</translation>
    </message>
    <message>
        <source>FOLLOW of</source>
        <translation>FOLLOW de</translation>
    </message>
    <message>
        <source>Lookahead in</source>
        <translation>Anticipación en</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>state </source>
        <translation>estado </translation>
    </message>
    <message>
        <source>has</source>
        <translation>contiene</translation>
    </message>
    <message>
        <source>The set has no token.</source>
        <translation>El conjunto no tiene ningún token.</translation>
    </message>
    <message>
        <source>The grammar has no such sets now.</source>
        <translation>Ahora la gramática no tiene conjuntos de este tipo.</translation>
    </message>
</context>
<context>
    <name>pw::Workspace</name>
    <message>
        <source>Main</source>
        <translation>Principal</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Parsewright ended before these changes were saved, and has recovered them.</source>
        <translation>Parsewright se cerró antes de que se guardaran estos cambios y los ha recuperado.</translation>
    </message>
</context>
<context>
    <name>pw::WorkspaceTabs</name>
    <message>
        <source>Open grammars</source>
        <translation>Gramáticas abiertas</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>Close Grammar</source>
        <translation>Cerrar gramática</translation>
    </message>
</context>
</TS>
