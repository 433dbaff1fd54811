package predictorder.grammar.javascript;

import java.util.Set;

/** What the code around a direct {@code eval} allows inside it. Private names include their sign. */
public record EvalContext(
        boolean strict,
        boolean inFunction,
        boolean inMethod,
        boolean inDerivedConstructor,
        boolean inInitializer,
        Set<String> privateNames) {
    public static final EvalContext GLOBAL = new EvalContext(false, false, false, false, false, Set.of());
}
