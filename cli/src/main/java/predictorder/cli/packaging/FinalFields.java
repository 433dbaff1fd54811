package predictorder.cli.packaging;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import predictorder.analyzer.value.Value;

/**
 * Takes {@code final} off the fields of what a running program makes all the time: values, frames and jobs. A
 * constructor that sets a final field ends in a memory fence, which doubles the cost of an object on Arm. The fence is
 * for other threads, and a run has only one.
 */
final class FinalFields {
    private static final List<String> PACKAGES =
            List.of("predictorder/analyzer/value/", "predictorder/analyzer/interpreter/", "predictorder/analyzer/run/");

    private FinalFields() {}

    static void dropFrom(ClassNode type) {
        if (!PACKAGES.contains(type.name.substring(0, type.name.lastIndexOf('/') + 1))) {
            return;
        }
        for (FieldNode field : type.fields) {
            // The proofs about loops take a Value field that is not final for one that a round may change.
            if ((field.access & Opcodes.ACC_STATIC) == 0 && !field.desc.equals(Type.getDescriptor(Value.class))) {
                field.access &= ~Opcodes.ACC_FINAL;
            }
        }
    }
}
