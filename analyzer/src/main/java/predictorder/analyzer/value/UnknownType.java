package predictorder.analyzer.value;

/** What is known about the type of an unknown value. */
public enum UnknownType {
    ANY,
    OBJECT,
    STRING,
    /** A string or undefined, as an environment variable is. */
    OPTIONAL_STRING,
    NUMBER,
    BIGINT,
    BOOLEAN
}
