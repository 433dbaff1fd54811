package predictorder.grammar.regexp;

/** How our tables differ from those of an engine with an older Unicode. */
public enum UnicodeChanges {
    SINCE_12_1("12.1"),
    SINCE_15_1("15.1");

    private static final UnicodeTable TABLE = new UnicodeTable("changes.txt");

    private final String version;

    UnicodeChanges(String version) {
        this.version = version;
    }

    /** The characters that the pattern may treat differently there: all of them if it names a property that is new. */
    public CodePointSet affecting(RegExpTree tree) {
        if (tree.uses(RegExpTree.Feature.PROPERTIES_OF_STRINGS)) {
            return CodePointSet.ALL;
        }
        boolean ignoresCase = tree.uses(RegExpTree.Feature.CASE_TABLES);
        CodePointSet.Builder affected = new CodePointSet.Builder();
        for (String property : tree.properties()) {
            CodePointSet changed = changed(UnicodeProperties.firstName(property));
            affected.add(ignoresCase ? LetterCase.inEveryCase(changed, true) : changed);
        }
        return affected.add(ignoresCase ? changed("case") : CodePointSet.NONE).build();
    }

    private CodePointSet changed(String topic) {
        String row = version + " " + topic;
        return TABLE.row(row) == null ? CodePointSet.NONE : new CodePointSet(TABLE.numbers(row));
    }
}
