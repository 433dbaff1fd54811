package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Which declaration each name means, as far as rewriting needs it: for imports, enums and namespaces. */
final class NameUses {
    private enum Form {
        PLAIN,
        /** It is called, and must not gain a {@code this} by becoming a property. */
        CALLEE,
        SHORTHAND,
        /** It is assigned to, or counted up or down. */
        TARGET,
        /** It is not in the text, like the factory of an element. */
        IMPLIED
    }

    /** The member is the name after a dot, if that is only read. */
    private record Use(
            String name,
            int start,
            int end,
            NameScope scope,
            Form form,
            @Nullable Lexeme member) {}

    final NameScope file = new NameScope(null, NameScope.Kind.ARROW);

    /** What stands for an imported name, where imports become calls of {@code require}. */
    final Map<String, String> imported = new HashMap<>();

    private final Tokens in;
    private final Edits edits;
    private final Map<String, List<Use>> uses = new HashMap<>();
    private final Set<String> types = new HashSet<>();

    /** The names of enums and of members. No other needs looking up, unless it is imported. */
    private final Set<String> contained = new HashSet<>();

    private NameScope scope = file;

    NameUses(Tokens in, Edits edits) {
        this.in = in;
        this.edits = edits;
    }

    NameScope scope() {
        return scope;
    }

    boolean isOutsideFunctions() {
        return !in.isQuiet() && !scope.hasThis;
    }

    void enter(NameScope.Kind kind) {
        if (!in.isQuiet()) {
            scope = new NameScope(scope, kind);
        }
    }

    void leave() {
        if (!in.isQuiet()) {
            scope = Objects.requireNonNull(scope.parent);
        }
    }

    void declare(String name) {
        if (!in.isQuiet()) {
            scope.declared.add(name);
        }
    }

    void declareVar(String name) {
        if (!in.isQuiet()) {
            scope.variables.declared.add(name);
        }
    }

    void declareType(String name) {
        if (!in.isQuiet() && scope == file) {
            types.add(name);
        }
    }

    boolean isOnlyType(String name) {
        return types.contains(name) && !file.declared.contains(name);
    }

    void addContainer(String name, Container container) {
        scope.containers.put(name, container);
        contained.add(name);
    }

    void addMember(Container container, String name) {
        container.members.add(name);
        contained.add(name);
    }

    /** For a name that has just been read. */
    void useInExpression(Lexeme name) {
        if (in.isQuiet()) {
            return;
        }
        Lexeme member = in.at(".") && in.peek().isName() && !changes(in.after(in.peek())) ? in.peek() : null;
        boolean isCalled = in.at("(") || in.current.isTemplate();
        Form form = isCalled ? Form.CALLEE : isTarget(name) ? Form.TARGET : Form.PLAIN;
        add(name.text(), name.start(), name.end(), form, member);
    }

    private boolean isTarget(Lexeme name) {
        char sign = name.start() < 2 ? ' ' : in.scanner.charAt(name.start() - 1);
        boolean hasPrefix = (sign == '+' || sign == '-') && in.scanner.charAt(name.start() - 2) == sign;
        return changes(in.current) || (hasPrefix && !in.at(".") && !in.at("["));
    }

    private static boolean changes(Lexeme operator) {
        return Infix.assigns(operator.text()) || operator.is("++") || operator.is("--");
    }

    void use(Lexeme name) {
        add(name.text(), name.start(), name.end(), Form.PLAIN, null);
    }

    void useAsShorthand(Lexeme name) {
        add(name.text(), name.start(), name.end(), Form.SHORTHAND, null);
    }

    /** Puts a name into the text, before what starts at an offset. */
    void useImplied(String name, int at) {
        add(name, at, at, Form.IMPLIED, null);
    }

    private void add(String name, int start, int end, Form form, @Nullable Lexeme member) {
        if (!in.isQuiet()) {
            uses.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Use(name, start, end, scope, form, member));
        }
    }

    /** A use may turn out to be in an overload or in an alias that nothing needs. */
    private boolean remains(Use use) {
        return !edits.isBlanked(use.start);
    }

    /** Whether the remaining code uses a name that a scope declares. */
    boolean isUsed(String name, NameScope declaring) {
        for (Use use : uses.getOrDefault(name, List.of())) {
            if (remains(use) && use.scope.holderOf(name) == declaring) {
                return true;
            }
        }
        return false;
    }

    void rewrite() {
        uses.values().forEach(ofName -> ofName.forEach(this::rewrite));
    }

    private void rewrite(Use use) {
        boolean matters = (contained.contains(use.name) || imported.containsKey(use.name)) && remains(use);
        NameScope holder = matters ? use.scope.holderOf(use.name) : null;
        if (holder == null || !inlines(use, holder)) {
            write(use, holder == null ? null : replacement(use, holder));
        }
    }

    /** A constant member of an enum is written out, so it can be read before its declaration has run. */
    private boolean inlines(Use use, NameScope holder) {
        Container container = holder.containerNamed(use.name);
        Object constant = container == null || use.member == null ? null : container.constants.get(use.member.text());
        if (constant == null || use.member == null) {
            return false;
        }
        edits.replace(use.start, use.member.end(), "(" + ConstantText.of(constant) + ")");
        return true;
    }

    private @Nullable String replacement(Use use, NameScope holder) {
        if (holder == file) {
            return imported.get(use.name);
        }
        // esbuild leaves a name alone that is assigned to outside the declaration that exports it.
        boolean isOverlooked = use.form == Form.TARGET && !holder.declared.contains(use.name);
        return !isOverlooked && holder.isProperty(use.name, use.start) ? holder.ownerName + "." + use.name : null;
    }

    private void write(Use use, @Nullable String replacement) {
        if (use.form == Form.IMPLIED) {
            // The space keeps it apart from the keyword in "return<b/>".
            edits.imply(use.start, replacement == null ? " " + use.name : "(0, " + replacement + ")");
        } else if (replacement != null) {
            String text = switch (use.form) {
                case CALLEE -> "(0, " + replacement + ")";
                case SHORTHAND -> use.name + ": " + replacement;
                default -> replacement;
            };
            edits.replace(use.start, use.end, text);
        }
    }
}
