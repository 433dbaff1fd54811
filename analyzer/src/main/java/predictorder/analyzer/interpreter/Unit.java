package predictorder.analyzer.interpreter;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.JsString;
import predictorder.grammar.scope.Scopes;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.syntax.Syntax;

/** One parsed text with its scopes. */
public final class Unit implements Constant {
    final Compiler compiler;
    private final Program program;
    private final Scopes scopes;
    private final @Nullable Site origin;
    private final Map<String, JsString> keys = new HashMap<>();

    /** For code made from a string, {@code origin} is the call that made it, the only place that a user can look at. */
    public Unit(Program program, Scopes scopes, @Nullable Site origin, Compiler compiler) {
        this.program = program;
        this.scopes = scopes;
        this.origin = origin;
        this.compiler = compiler;
    }

    public Program program() {
        return program;
    }

    public Scopes scopes() {
        return scopes;
    }

    public Site siteOf(Syntax node) {
        return siteOf(node.start(), node.end());
    }

    public Site siteOf(int start, int end) {
        return origin != null ? origin : new Site(program.source(), start, end);
    }

    /** The text that the engine has for a function. After a compiler or a blank, that is not the one written. */
    String textOf(Syntax node) {
        String written = program.source().text().substring(node.start(), node.end());
        Program.Erasure erasure = program.erasure();
        boolean isKept =
                erasure == null || (!erasure.isCompiled() && erasure.blanked().startsWith(written, node.start()));
        return isKept ? written : Marks.unknown("compiled code");
    }

    /** The text of a node, with types blanked where they are only stripped. */
    String untypedTextOf(Syntax node) {
        Program.Erasure erasure = program.erasure();
        String whole =
                erasure == null || erasure.isCompiled() ? program.source().text() : erasure.blanked();
        return whole.substring(node.start(), node.end());
    }

    /** One object for equal strings, so that keys mostly compare by identity. */
    public JsString key(String text) {
        JsString key = keys.get(text);
        if (key == null) {
            key = JsString.of(text);
            keys.put(text, key);
        }
        return key;
    }
}
