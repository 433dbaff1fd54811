package predictorder.javascript.build;

import java.util.List;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.spi.Generator;
import org.teavm.backend.javascript.spi.GeneratorContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.FieldReader;
import org.teavm.model.FieldReference;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import predictorder.javascript.patch.FieldLetters;
import predictorder.javascript.patch.Fields;

/**
 * Writes the native methods of {@link Fields}. TeaVM's own reflection needs two functions for each field, and its
 * analysis of a walk over all of ours does not end.
 */
final class StateFields {
    private static final MethodReference DESCRIBE = method("describe", Class.class, String.class);
    private static final MethodReference READ = method("read", Object.class, String.class, Object.class);
    private static final MethodReference WRITE = method("write", Object.class, String.class, Object.class, void.class);

    private StateFields() {}

    private static MethodReference method(String name, Class<?>... signature) {
        return new MethodReference(Fields.class, name, signature);
    }

    static void generateIn(TeaVMJavaScriptHost host) {
        host.add(DESCRIBE, StateFields::writeTable);
        host.add(READ, access("return ", "??null;"));
        host.add(method("readNumber", Object.class, String.class, double.class), access("return ", "??0;"));
        host.add(method("readLong", Object.class, String.class, long.class), access("return BigInt(", "??0);"));
        host.add(WRITE, (Generator) (context, out, method) ->
                access("", "=" + context.getParameterName(3) + ";").generate(context, out, method));
    }

    private static Generator access(String before, String after) {
        return (context, out, method) -> out.append(before + context.getParameterName(1) + "[")
                .appendFunction("$rt_ustr")
                .append("(" + context.getParameterName(2) + ")]" + after);
    }

    private static boolean isState(FieldReader field) {
        return field.getOwnerName().startsWith("predictorder.analyzer.") && !field.hasModifier(ElementModifier.STATIC);
    }

    private static void writeTable(GeneratorContext context, SourceWriter out, MethodReference method) {
        out.append("return ").appendFunction("$rt_str").append("((packedTexts.fields??=new Map([");
        for (String name : context.getClassSource().getClassNames()) {
            // The linked class has lost the fields that no code uses, and a walk on the JVM counts those too.
            List<? extends FieldReader> fields = context.getInitialClassSource().get(name).getFields().stream()
                    .filter(StateFields::isState)
                    .toList();
            if (!fields.isEmpty()) {
                out.append("[").appendClass(name).append(",\"");
                for (FieldReader field : fields) {
                    out.append(FieldLetters.letterFor(
                                    typeOf(field.getType()),
                                    field.hasModifier(ElementModifier.FINAL),
                                    field.hasModifier(ElementModifier.TRANSIENT)))
                            .appendField(field.getReference())
                            .append(" ");
                }
                out.append("\"],");
            }
        }
        out.append("])).get(" + context.getParameterName(1) + ".")
                .appendField(new FieldReference("java.lang.Class", "classInfo"))
                .append(")??\"\");");
    }

    private static Class<?> typeOf(ValueType type) {
        for (Class<?> known : FieldLetters.TYPES) {
            if (type.equals(ValueType.parse(known))) {
                return known;
            }
        }
        return type instanceof ValueType.Primitive ? double.class : Object.class;
    }
}
