package predictorder.javascript.build;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;
import org.teavm.model.ValueType;

/** Lets a class under {@code standin} take the place of the JDK's class whose name follows that prefix. */
public final class StandIns extends SimpleSubstitutionPolicy {
    private static final String PACKAGE = "predictorder.javascript.standin";

    /** The name by which the compiled code knows a class, such as {@code java.io.File} for its stand-in. */
    static String compiledName(Class<?> type) {
        return type.getName().replace(PACKAGE + ".", "");
    }

    static ValueType compiledType(Class<?> type) {
        if (type.isArray()) {
            return ValueType.arrayOf(compiledType(type.getComponentType()));
        }
        return type.isPrimitive() ? ValueType.parse(type) : ValueType.object(compiledName(type));
    }

    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(inPackage("java", true).or(inPackage("javax", true))).packagePrefix(PACKAGE);
    }
}
