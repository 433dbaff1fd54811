/*
 * What people write around the printed lines of an answer: labels, separators, claims and reasons.
 *
 * A program can print any of these too, so nothing is split or thrown away here. Each rule only says what a stretch
 * means if it is not printed text, and whatever no rule knows has to be printed text. Quotes and commas are left to the
 * matcher, which compares them with those of the printed line.
 *
 * LabelWords lists the words of some lexer rules, for finding answers in documents. Those rules must have no loop.
 */
grammar Answer;

options { caseInsensitive = true; }

answer : line (NEWLINE line)* EOF ;

line : (BULLET | DASH | ARROW | SLASHES)* heading? (note | piece | OPEN | CLOSE)* ;

// "Output:", "输出结果如下：", "Before Node 11:"
heading
    : labelWord* TOPIC (labelWord | TOPIC | NUMBER | BULLET | OPEN | CLOSE)* COLON
    | runtimeWord* RUNTIME (runtimeWord | RUNTIME | NUMBER | BULLET | OPEN | CLOSE)* COLON
    ;

labelWord : FILLER | GLOSS | HEDGE | THEN | FIRST | LAST | STAGE | AND | OR | CASE | NUMBER_WORD ;

runtimeWord : labelWord | TOPIC | WORD | HAN | CROSS | AT | BEFORE | AFTER | LATER ;

note : OPEN piece* CLOSE ;

// The counts are spelled out each time: the parser's fast mode cannot tell the callers of a shared rule apart.
piece
    : (NUMBER | NUMBER_WORD) TIMES                                 # times
    | (CROSS NUMBER | TWICE)                                       # multiplied
    | ((NUMBER | NUMBER_WORD) COPIES | NUMBER_WORD NUMBER UNIT)    # copies
    | (AFTER | AT | EVERY) FILLER? (NUMBER | NUMBER_WORD)? UNIT LATER? # timing
    | (NUMBER | NUMBER_WORD) UNIT (LATER | APART)?                 # timing
    | ELLIPSIS AFTER? (NUMBER | NUMBER_WORD) UNIT LATER? ELLIPSIS  # timing
    | STAGE NUMBER? COLON                                          # stage
    | (OR | NTH_CASE | CASE (NUMBER | NUMBER_WORD))                # alternative
    | (ELLIPSIS | FOREVER)                                         # endless
    | (SLASHES | DASH | REMARK)                                    # remark
    | (BECAUSE | SINCE | EXPLANATION COLON)                        # explanation
    | (ARROW | BAR)                                                # separator
    | ~(NEWLINE | OPEN | CLOSE)                                    # word
    ;

NUMBER_WORD : 'one' | 'two' | 'three' | 'four' | 'five' | 'six' | 'seven' | 'eight' | 'nine' | 'ten' | [一二两三四五六七八九十] ;
TIMES : 'times' | [次遍] ;
TWICE : 'twice' ;
CROSS : [x×] ;
COPIES : '个' ;
UNIT : 's' | 'ms' | 'sec' ('ond')? 's'? | 'millisecond' 's'? | '毫'? '秒' '钟'? ;
BEFORE : 'before' | 'below' | [之以] '前' | '以下' ;
AFTER : 'after' ' a '? | 'wait' 's'? | '等' '待'? | '间'? '隔' | '过' '了'? | '延' [迟时] ;
AT : 'at' | '@' ;
EVERY : 'every' | 'each' | 'once ' ('a' | 'per') | '每' [隔过]? ;
APART : 'apart' ;
AT_ONCE : 'immediately' | 'instantly' | 'at once' | 'right away' | '立' [即刻] | '马上' ;
A_SECOND_LATER : 'a second later' ;
LATER : 'later' | 'delay' | [之以]? '后' | '以上' ;

TOPIC : 'output' 's'? | 'result' 's'? | 'ans' 'wer'? | 'order' | 'print' ('s' | 'ed')? | 'log' ('s' | 'ged')?
      | '输出' | '打印' '出'? | '结果' | '答案' | '顺序' ;
RUNTIME : 'node' ('.'? 'js')? | 'browser' 's'? | 'chrome' | 'firefox' | '浏览器' ;
CASE : 'case' | 'possibility' | 'scenario' | '情况' | '可能' ;
NTH_CASE : ('第' [一二三四五六1-6] | '另一') '种' ('情况' | '可能' | '结果' | '顺序')? ;
OR : 'or' | '或' [者是]? ;
AND : 'and' | '&' | [和与] | '以'? '及' ;
FIRST : 'first' | [首最]? '先' ;
LAST : 'last' 'ly'? | 'finally' | 'at last' | 'at the end' | '最后' ;
THEN : 'then' | 'next' | 'followed by' | 'after that' | 'afterwards' | 'right after that'
     | '然后' | '之后是' | '随后' | '紧'? '接着' | '接下来' | '其次' | '再' ;
HEDGE : 'i ' ('think' | 'guess' | 'believe') | 'maybe' | 'probably' | 'perhaps' | ('i\'m ' | 'im ' | 'i am ')? 'not ' ('quite ' | 'really ' | 'too ' | '100% ')? 'sure'
      | ('i\'m ' | 'im ' | 'i am ')? 'pretty sure' | 'i '? 'hope ' ('that' '\''? 's' | 'this is' | 'it' '\''? 's') ' ' ('right' | 'correct')
      | 'idk' | 'imo' | 'lol' | '对吗' | '对不对' | '蒙的' | '猜的'
      | '我' ('觉得' | '认为' | '猜' | '想') | '感觉' | '应该' | '大概' | '也许' | '好像' | '吧' | '不' [太是]? '确定' ;
FILLER : 'about' | 'a delay of' | ('we' | 'you') ' ' 'will '? ('get' | 'see') | 'it' '\''? 's' | 'my answer' | 'nothing else' | 'in turn'
       | 'would' | 'should' | 'be' | 'in' | 'that' | 'either' | 'program' | 'but' | 'only' | 'comes' | 'runs'
       | ('are ' 'both '? | 'both ' 'are '?) 'possible' | '都' '有'? '可能' | '我的' | '答'
       | '分别' | '连续' | '一'? '共' | '大约' | '但' '是'? | [会将约才只] | BEFORE_TOPIC | AFTER_TOPIC ;
// Words that mean nothing in a label or an aside, but could be a printed line elsewhere.
GLOSS : 'a' 'n'? | 'my' | 'our' | 'of' | 'for' | 'to' | 'from' | 'on' | 'as' | 'here' | 'above' | 'following' | 'expected' | 'actual'
      | 'correct' | 'final' | 'possible' | 'sample' | 'example' | 'execution' | 'snippet' | 'terminal' | 'sequence'
      | 'time' | '时间' | '序号' | '步骤'
      | '我' | '正确' | '参考' | '预期' | '实际' | '代码' | '程序' | '这段' | '内容' | '上' [面述] | '本题' | '在' | '中' ;
// The fillers that can be part of a label: "so the output is", "所以最终结果如下".
fragment BEFORE_TOPIC : 'the' | 'so' | 'it' | 'this' | 'code' | 'console' | 'will'
       | '所以' | '因此' | '最终' | '控制台' | '执行' | '运行' | '的' | '依次' ;
fragment AFTER_TOPIC : 'is' | 'are' | 'as follows' | '如下' | '依次' | [是为] ;

// The name of the question that is answered.
QUESTION : ('q' | ('question' | 'exercise' | 'problem') ' '? | '问'? '题' '目'?) [0-9]+ [.:)、]
         | '第' ' '? ([0-9]+ | [一二三四五六七八九十]+) ' '? '题' ;
STAGE : 'step' | 'round' | '第' [一二三四五六七八九1-9] [轮步] ;
SYNC : 'sync' ('hronous' 'ly'?)? ' code'? | '同步' ('代码' | '任务')? ;
MICROTASK : 'micro' ([ -]? 'task' 's'? ' queue'?)? | '微任务' '队列'? ;
MACROTASK : 'macro' ([ -]? 'task' 's'? ' queue'?)? | '宏任务' '队列'? ;
// An aside that has one of these is about how the program works, and so a reason.
TERM : ('timer' | 'promise' | 'callback' | 'task' | 'call' | 'closure' | 'executor' | 'handler' | 'listener') 's'?
     | 'set' ('timeout' | 'interval' | 'immediate') | 'nexttick' | 'await' | 'async' ('hronous' 'ly'?)? | 'queue' [sd]?
     | 'stack' | 'loop' | 'phase' | 'resolve' [sd]? | 'scope' 'd'? | 'hoist' ('ed' | 'ing')
     | '定时器' | '回调' | '队列' | '异步' | '事件循环' | '调用栈' | '主线程' | '闭包' | '作用域' | '提升' ;
ANY_ORDER : ('any' | 'either' | 'random' | 'arbitrary' | 'some' | 'no ' ('fixed' | 'particular')) ' order'
          | 'order ' ('is '? ('random' | 'not ' ('fixed' | 'guaranteed')) | ('may' | 'can') ' ' ('vary' | 'differ') | 'varies')
          | ('顺序' | '先后' '顺序'?) '是'? ('不' ('确定' | '一'? '定' | '固定') | '随机' | '任意' | '可' '以'? '互换') | ('任意' | '随机') '顺序'
          | ('can' | 'may') ' swap' | 'race' | '不分先后' | '可' '以'? '互换' ;
// What DevTools, playgrounds and editors add to a pasted run.
PASTED : [a-z]+ [0-9]* '.' ('js' | 'html') ':' [0-9]+ | '[log]' | 'process finished with exit code 0'
       | '[done] exited with code=0 in ' [0-9.]+ ' seconds' ;

BECAUSE : 'because' | '因为' ;
SINCE : 'since' | 'due to' | '由于' ;
EXPLANATION : 'explanation' | 'reason' | '解' [析释] | '原因' ;
NOTHING : 'nothing' | 'no output' | ('无' | '没' '有'? | '不' '会'? '有'?) '任何'? ('输出' | '打印') | '什么' [都也] '不' '会'? ;
// These deny the line before them, the line after them, or either.
NOT_PRINTED : (('is' | 'are' | 'was' | 'gets' | 'will' | 'does' | 'do') (' not' | ' never' | 'n' '\''? 't') | 'won' '\''? 't' | 'not' | 'never')
              (' be' | ' get')? ' ' ('print' | 'log' 'g'? | 'output' | 'run' | 'fire' | 'show' 'n'? | 'appear' | 'execute' | 'reach') ('s' | 'e'? 'd')?
            | ('永远' | [都也])? ('不' '会'? | '没' '有'?) '被'? ('输出' | '打印' | '执行' | '触发')
            | ('is' | 'are' | 'gets') ' ' ('skipped' | 'dropped' | 'cancel' 'l'? 'ed') | '被' ('取消' | '清除' | '跳过') '了'? ;
WITHOUT : 'no' | 'without' | '没有' ;
THROWS : ('throw' 's'? | 'crash' 'es'?) (' ' 'with '? 'a' 'n'? ' ')? | 'exception' | 'does not parse' | 'doesn\'t parse' | '语法错误'
       | '报错' | '抛出' ('异常' | '错误')? ;
NEGATION : 'not' | 'never' | 'cannot' | [a-z]+ 'n\'t' | 'skip' ('s' | 'ped') | 'dropped' | 'cancel' 'l'? 'ed' | 'cleared' | 'ignored'
         | 'omitted' | 'except' | 'wrong' | 'instead' | [不没未无] | '跳过' | '取消' | '清除' | '忽略' | '除了' ;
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
