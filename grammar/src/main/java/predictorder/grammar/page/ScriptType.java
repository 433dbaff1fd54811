package predictorder.grammar.page;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.grammar.syntax.Goal;

/**
 * What a {@code <script>} element holds:
 * https://html.spec.whatwg.org/multipage/scripting.html#prepare-the-script-element
 */
public enum ScriptType {
    CLASSIC,
    MODULE,
    IMPORT_MAP,
    /** Text for the page's own use, which never runs. */
    DATA;

    private static final Set<String> JAVASCRIPT = SimpleSelector.tokens("""
            text/javascript application/javascript text/ecmascript application/ecmascript text/jscript text/livescript
            text/x-javascript application/x-javascript text/x-ecmascript application/x-ecmascript""");

    /** Goes by the {@code type} attribute. A script that is only for browsers without modules counts as data. */
    public static ScriptType of(@Nullable String attribute, boolean noModule) {
        String type = attribute == null ? "" : attribute.strip().toLowerCase(Locale.ROOT);
        if (type.isEmpty() || JAVASCRIPT.contains(type) || type.startsWith("text/javascript1.")) {
            return noModule ? DATA : CLASSIC;
        }
        return type.equals("module") ? MODULE : type.equals("importmap") ? IMPORT_MAP : DATA;
    }

    public boolean runs() {
        return this == CLASSIC || this == MODULE;
    }

    public Goal goal() {
        return this == MODULE ? Goal.MODULE : Goal.SCRIPT;
    }
}
