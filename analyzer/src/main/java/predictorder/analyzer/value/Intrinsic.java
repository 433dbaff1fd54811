package predictorder.analyzer.value;

/** The classes of the language's library that other parts refer to. */
public enum Intrinsic {
    OBJECT,
    FUNCTION,
    ARRAY,
    STRING,
    NUMBER,
    BOOLEAN,
    SYMBOL,
    BIGINT,
    PROMISE,
    REGEXP,
    ITERATOR,
    MAP,
    SET,
    DATE,
    ARRAY_BUFFER,
    UINT8_ARRAY,
    ERROR,
    TYPE_ERROR,
    RANGE_ERROR,
    REFERENCE_ERROR,
    SYNTAX_ERROR,
    EVAL_ERROR,
    URI_ERROR,
    AGGREGATE_ERROR
}
