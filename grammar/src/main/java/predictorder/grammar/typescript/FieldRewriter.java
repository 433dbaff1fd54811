package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Writes out what one class does to its instances beyond JavaScript's rules: parameter properties, and fields that are
 * assigned instead of defined. No code moves: an initializer is wrapped in a private member where it stands.
 */
final class FieldRewriter {
    /** The end is that of the value, or else of the type. */
    record Field(Lexeme key, int keyEnd, @Nullable Lexeme sign, int end, boolean isStatic) {}

    private final Pass pass;
    private final Edits edits;
    private final int classBodyStart;
    private final boolean isDerived;
    private final List<Field> fields = new ArrayList<>();
    private final List<Integer> superCallEnds = new ArrayList<>();
    private List<String> properties = List.of();
    private int constructorBodyStart;

    FieldRewriter(Pass pass, int classBodyStart, boolean isDerived) {
        this.pass = pass;
        this.edits = pass.edits;
        this.classBodyStart = classBodyStart;
        this.isDerived = isDerived;
    }

    boolean assigns() {
        return pass.hasTypes && !pass.options.definesFields();
    }

    void add(Field field) {
        fields.add(field);
    }

    void superCalledAt(int end) {
        superCallEnds.add(end);
    }

    void constructorAt(int bodyStart, List<String> parameterProperties) {
        constructorBodyStart = bodyStart;
        properties = parameterProperties;
    }

    void apply() {
        if (pass.in.isQuiet()) {
            return;
        }
        List<String> steps = new ArrayList<>();
        for (String name : properties) {
            steps.add("this." + name + " = " + name);
            if (!assigns()) {
                edits.append(classBodyStart, name + ";");
            }
        }
        if (assigns()) {
            fields.forEach(field -> assign(field, steps));
        }
        if (steps.isEmpty()) {
            return;
        }
        String all = String.join(", ", steps);
        if (!isDerived) {
            edits.append(constructorBodyStart, all + ";");
        }
        for (int end : superCallEnds) {
            edits.replace(end - 1, end, ") && (" + all + ", this)");
        }
    }

    /** Parameter properties come before the fields, which the constructor must then call for. */
    private void assign(Field field, List<String> steps) {
        Lexeme key = field.key;
        boolean isPrivate = key.kind() == Lexeme.Kind.PRIVATE_NAME;
        boolean isCalled = !field.isStatic && !properties.isEmpty();
        if (isPrivate && (field.sign == null || !isCalled)) {
            edits.append(field.end, ";");
            return;
        }
        if (key.is("[")
                && pass.source.text().substring(key.start(), field.keyEnd).contains("(")) {
            throw pass.unsupported("[…()] =", key.start(), field.keyEnd);
        }
        if (field.sign == null) {
            // "static" may stand before it, so something has to remain.
            edits.blank(key.start(), field.keyEnd);
            edits.append(field.keyEnd, field.isStatic ? "{}" : ";");
            return;
        }
        String holder = "#field$" + key.start();
        String opening = field.isStatic ? "{" : isCalled ? holder + "() {" : holder + " = (";
        boolean isLiteral = !key.isName() && !isPrivate && !key.is("[");
        String access = isLiteral ? "this[" : key.is("[") ? "this" : "this.";
        edits.prepend(key.start(), (isPrivate ? key.text() + ";" : "") + opening + access);
        // A function takes its name from the key of a literal, as it would from the field.
        boolean names = key.isName() && !key.is("__proto__");
        edits.replace(field.sign, (isLiteral ? "]" : "") + (names ? "= {" + key.text() + ":" : "="));
        edits.append(field.end, (names ? "}." + key.text() : "") + (field.isStatic || isCalled ? "}" : ");"));
        if (isCalled) {
            steps.add("this." + holder + "()");
        }
    }
}
