package predictorder.analyzer.web.inspect;

import predictorder.analyzer.report.VersionChange;

/** How Node's printing of values has changed. */
public enum InspectChange implements VersionChange {
    /** The option {@code compact} may be a number. */
    NUMERIC_COMPACT(11),
    /** A string that holds a single quote is put in other quotes. */
    CHOICE_OF_QUOTES(11),
    /** The defaults are {@code compact: 3} and 80 columns, instead of {@code compact: true} and 60. */
    BRACKETS_ON_OWN_LINES(12),
    /** Properties never share a line with the end of a stack. */
    MULTILINE_BASE_BREAKS(12),
    /** Whether a value needs a line of its own depends on its width in a terminal, not on its length. */
    WIDTH_IN_COLUMNS(12),
    /** How {@code console.log} prints a later argument does not depend on the first. */
    UNIFORM_TRAILING_ARGUMENTS(12),
    /** {@code %c} uses up an argument. */
    CSS_PLACEHOLDER(12),
    /** {@code %s} inspects numbers, and objects that have no {@code toString} of their own. */
    STRING_PLACEHOLDER_INSPECTS(12),
    /** A {@code Symbol.toStringTag} that is printed as a property is left out of the class name. */
    OWN_TAG_SHOWN_ONCE(12),
    /** An object without a constructor is named after its prototype. */
    PROTOTYPE_IN_CLASS_NAME(12),
    /** An object below the depth limit shows its tag, or that it has no prototype. */
    FULL_NAME_WHEN_TOO_DEEP(12),
    /** A date, a pattern or a boxed primitive shows the name of its subclass. */
    SUBCLASS_NAMES(12),
    /** A class prints as {@code [class A]}. */
    CLASS_LABEL(12),
    /** As in {@code Uint8Array(2)}. */
    LENGTH_AFTER_ARRAY_NAME(12),
    /** An iterator of entries is named so, and prints each as a pair. */
    ITERATOR_ENTRIES(12),
    /** A weak collection prints {@code <items unknown>} instead of {@code [items unknown]}. */
    ANGLED_UNKNOWN_ITEMS(12),
    ARRAY_BUFFER_CONTENTS(12),
    /** With {@code showProxy}, "Proxy [" is laid out as one opening bracket. */
    PROXY_NAME_IN_BRACKET(12),
    /** The lines that a custom inspection function returns are indented. */
    INDENTED_CUSTOM_TEXT(12),
    /** {@code showHidden} includes the properties of the program's own prototypes. */
    INHERITED_PROPERTIES(12),
    /** The stack of an error begins with the name of its class. */
    ERROR_CLASS_IN_STACK(12),
    /** An error without frames is bracketed inside an object too. */
    NESTED_ERROR_IN_BRACKETS(12),
    /** An error's name, message and stack are left out as properties if the stack shows them. */
    NO_REPEATED_ERROR_KEYS(12),
    /** As in {@code <ref *1>} and {@code [Circular *1]}. */
    NUMBERED_CYCLES(13),
    /** As in {@code Map(2)}. */
    SIZE_AFTER_COLLECTION_NAME(13),
    ANONYMOUS_FUNCTION_LABEL(13),
    /** A constructor names an object only if the object is an instance of it. */
    CONSTRUCTOR_MUST_MATCH(14),
    /** An entry of several lines puts every entry on a line of its own. */
    MULTILINE_ENTRY_BREAKS(14),
    STRING_LENGTH_LIMIT(14),
    /** Control characters are escaped with two hex digits, and lone surrogates are escaped too. */
    HEX_ESCAPES(14),
    MODULE_WITH_NULL_PROTOTYPE(15),
    QUOTED_PROTO_KEY(16),
    /** An error shows its {@code cause} and {@code errors}. */
    NESTED_ERRORS(16),
    NUMERIC_SEPARATOR(16),
    STRIP_CONTROL_CHARACTERS(16),
    /** {@code maxArrayLength} applies to maps and sets too. */
    COLLECTION_LENGTH_LIMIT(19),
    STRING_PLACEHOLDER_USES_TO_PRIMITIVE(20),
    LEFT_ALIGNED_TABLE(20),
    /** As in {@code [byteLength]: 2}. */
    BRACKETED_BUFFER_ATTRIBUTES(22),
    /** An error's name, message or stack that is no string is left out as a property. */
    NON_TEXT_ERROR_KEYS_DROPPED(22),
    /** A tag that is a word of the constructor's name is left out. */
    TAG_WITHIN_NAME_HIDDEN(22),
    /** An enumerable symbol key has no brackets, and a hidden key is quoted like any other. */
    BARE_SYMBOL_KEYS(23),
    TAG_WITHIN_NAME_SHOWN_AGAIN(24),
    /** An error shows its {@code error} and {@code suppressed}. */
    SUPPRESSED_ERRORS(24),
    /** What a getter throws is inspected, instead of giving only its message. */
    GETTER_ERROR_IN_FULL(24),
    /** The parts of a regular expression have colours of their own. */
    COLOURS_WITHIN_PATTERNS(25),
    /** A proxy prints as {@code Proxy(...)} around its target. */
    PROXY_LABEL(26);

    private final int firstMajor;

    InspectChange(int firstMajor) {
        this.firstMajor = firstMajor;
    }

    @Override
    public int firstMajor() {
        return firstMajor;
    }
}
