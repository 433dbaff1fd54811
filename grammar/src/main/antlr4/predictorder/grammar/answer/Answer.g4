/*
 * What people write around the printed lines of an answer: labels, separators, repeat counts and notes.
 *
 * A program can print any of these too, so nothing is split or thrown away here. Each rule only marks a stretch that
 * the matcher may step over, and whatever no rule knows is plain text. Quotes and commas are left to the matcher,
 * which compares them with those of the printed line.
 *
 * LabelWords lists the words of some lexer rules, for finding answers in documents. Those rules must have no loop.
 */
grammar Answer;

options { caseInsensitive = true; }

answer : line (NEWLINE line)* EOF ;

line : (BULLET | DASH | ARROW | SLASHES)* heading? (note | piece | OPEN | CLOSE)* ;

// "Output:", "输出结果如下：", "Before Node 11:"
heading : headingWord* (TOPIC | RUNTIME) (headingWord | TOPIC | RUNTIME | NUMBER | BULLET | OPEN | CLOSE)* COLON ;

headingWord
    : WORD | HAN | CROSS | UNIT | FILLER | FIRST | LAST | STAGE | AND | OR | BEFORE | AFTER | LATER | CASE | NUMBER_WORD
    ;

note : OPEN piece* CLOSE ;

// The counts are spelled out each time: the parser's fast mode cannot tell the callers of a shared rule apart.
piece
    : (NUMBER | NUMBER_WORD) TIMES                                 # times
    | (CROSS NUMBER | TWICE)                                       # multiplied
    | ((NUMBER | NUMBER_WORD) COPIES | NUMBER_WORD NUMBER UNIT)    # copies
    | AFTER FILLER? (NUMBER | NUMBER_WORD) UNIT LATER?             # timing
    | (NUMBER | NUMBER_WORD) UNIT LATER                            # timing
    | ELLIPSIS AFTER? (NUMBER | NUMBER_WORD) UNIT LATER? ELLIPSIS  # timing
    | (STAGE NUMBER? | NUMBER UNIT) COLON                          # stage
    | (OR | NTH_CASE | CASE (NUMBER | NUMBER_WORD))                # alternative
    | (ELLIPSIS | FOREVER)                                         # endless
    | (SLASHES | DASH | REMARK)                                    # remark
    | (BECAUSE | EXPLANATION COLON)                                # explanation
    | (ARROW | BAR)                                                # separator
    | ~(NEWLINE | OPEN | CLOSE)                                    # word
    ;

NUMBER_WORD : 'one' | 'two' | 'three' | 'four' | 'five' | 'six' | 'seven' | 'eight' | 'nine' | 'ten' | [一二两三四五六七八九十] ;
TIMES : 'times' | [次遍] ;
TWICE : 'twice' ;
CROSS : [x×] ;
COPIES : '个' ;
UNIT : 's' | 'ms' | 'sec' ('ond')? 's'? | 'milliseconds' | '毫'? '秒' '钟'? ;
BEFORE : 'before' | 'below' | [之以] '前' | '以下' ;
AFTER : 'after' ' a '? | 'wait' 's'? | '等待' | [间每]? '隔' | '过了' | '延迟' ;
LATER : 'later' | 'delay' | [之以]? '后' | '以上' ;

TOPIC : 'output' 's'? | 'result' 's'? | 'ans' 'wer'? | 'order' | 'print' ('s' | 'ed')? | 'log' ('s' | 'ged')?
      | '输出' | '打印' '出'? | '结果' | '答案' | '顺序' ;
RUNTIME : 'node' ('.'? 'js')? | 'browser' 's'? | 'chrome' | 'firefox' | '浏览器' ;
CASE : 'case' | 'possibility' | 'scenario' | '情况' | '可能' ;
NTH_CASE : ('第' [一二三四五六1-6] | '另一') '种' ('情况' | '可能' | '结果' | '顺序')? ;
OR : 'or' | '或' [者是]? ;
AND : 'and' | '&' | [和与] | '以'? '及' ;
FIRST : 'first' | [首最]? '先' ;
LAST : 'last' 'ly'? | 'finally' | 'at the end' | '最后' ;
FILLER : 'then' | 'next' | 'followed by' | 'after that' | 'immediately' | 'about'
       | 'after a second' | 'a second later' | 'a delay of' | 'i think' | ('we' | 'you') ' ' 'will '? ('get' | 'see')
       | 'would' | 'be' | 'in' | 'that' | 'either' | 'program'
       | '然后' | '之后是' | '随后' | '紧'? '接着' | '接下来' | '其次' | '分别' | '立即' | '连续' | '一'? '共' | '大约' | [再会将约才]
       | BEFORE_TOPIC | AFTER_TOPIC ;
// The fillers that can be part of a label: "so the output is", "所以最终结果如下".
fragment BEFORE_TOPIC : 'the' | 'so' | 'it' | 'this' | 'code' | 'console' | 'will'
       | '所以' | '因此' | '最终' | '控制台' | '执行' | '运行' | '的' | '依次' ;
fragment AFTER_TOPIC : 'is' | 'are' | 'as follows' | '如下' | '依次' | [是为] ;

STAGE : 'sync' 'hronous'? | ('micro' | 'macro') 'task' 's'? | 'step' | 'round'
      | '同步' ('代码' | '任务')? | [微宏] '任务' | '第' [一二三四五六七八九1-9] [轮步] ;
// What DevTools, playgrounds and editors add to a pasted run.
PASTED : [a-z]+ [0-9]* '.' ('js' | 'html') ':' [0-9]+ | '[log]' | 'process finished with exit code 0'
       | '[done] exited with code=0 in ' [0-9.]+ ' seconds' ;

BECAUSE : 'because' | '因为' ;
EXPLANATION : 'explanation' | 'reason' | '解' [析释] | '原因' ;
NOTHING : 'nothing' | 'no output' | ('无' | '没有' | '不' [会]? '有'?) '任何'? ('输出' | '打印') | '什么' [都也] '不' '会'? ;
THROWS : ('throw' 's'? | 'crash' 'es'?) (' ' 'with '? 'a' 'n'? ' ')? | 'exception' | 'does not parse' | 'doesn\'t parse' | '语法错误'
       | '报错' | '抛出' ('异常' | '错误')? ;
NEGATION : 'not' | 'never' | 'won\'t' | 'again' | [不没] ;
ELLIPSIS : '..' '.'+ | '…'+ | '。。' '。'+ ;
FOREVER : 'forever' | 'endlessly' | 'repeat' ('s' | 'ing' | 'edly') | 'and so on' | 'etc' | '无限' '循环'? | '不停' | '不断' ;

ARROW : [-=—]* '>'+ | [→⇒➡➜⟶↓] ;
SLASHES : '/' [/*]+ | '*'+ '/' | '#'+ ' ' ;
REMARK : '<' '-'+ | '←' ;
DASH : [-–—]+ ;
BAR : [|/] ;
BULLET : [*+•·] ;
OPEN : '(' ;
CLOSE : ')' ;
COLON : ':' ;
NUMBER : [0-9]+ ('.' [0-9]+)* ;
WORD : [a-z]+ ;
HAN : [\u4e00-\u9fff] ;
NEWLINE : '\n' ;
SPACE : ' ' -> skip ;
OTHER : . ;
