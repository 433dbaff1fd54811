package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The imports and exports of a file as they are written, kept until it is known which names are values and used. */
final class ModuleOutline {
    static final String NAMESPACE = "*";

    /** One name in a list: {@code from as to}. Its range takes in the comma after it. */
    record Entry(String from, String to, int start, int end) {}

    enum Kind {
        /** {@code import 'x'} */
        EFFECT,
        IMPORT,
        /** {@code export { … }}, with or without a source, and {@code export * as name from}. */
        EXPORT,
        EXPORT_ALL
    }

    record Clause(Kind kind, List<Entry> entries, @Nullable Lexeme source, int start, int end) {}

    /** {@code import name = a.b} */
    record Alias(String name, NameScope scope, int start, int end) {}

    boolean isModule;
    final List<Clause> clauses = new ArrayList<>();

    final List<Alias> aliases = new ArrayList<>();

    /** The variable behind each name that a declaration exports, where the file becomes CommonJS. */
    final Map<String, String> exported = new HashMap<>();

    final List<Lexeme> topLevelThis = new ArrayList<>();
    boolean usesImportMeta;
    boolean hasNamelessDefaultFunction;
}
