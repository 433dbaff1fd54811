package predictorder.cli.packaging;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import predictorder.analyzer.run.state.HoldsData;
import predictorder.analyzer.value.Value;

/**
 * Takes {@code final} off the fields of what a running program makes all the time: values, frames and jobs. A
 * constructor that sets a final field ends in a memory fence, which doubles the cost of an object on Arm. The fence is
 * for other threads, and a run has only one.
 *
 * <p>The proofs about loops ask whether a field is final if it holds a {@link Value} or its class {@link HoldsData}, so
 * those stay as they are.
 */
final class FinalFields {
    private static final List<String> PACKAGES =
            List.of("predictorder/analyzer/value/", "predictorder/analyzer/interpreter/", "predictorder/analyzer/run/");

    private FinalFields() {}

    static void dropFrom(ClassNode type) {
        if (!PACKAGES.contains(type.name.substring(0, type.name.lastIndexOf('/') + 1))
                || type.interfaces.contains(Type.getInternalName(HoldsData.class))) {
            return;
        }
        for (FieldNode field : type.fields) {
            if ((field.access & Opcodes.ACC_STATIC) == 0 && !field.desc.equals(Type.getDescriptor(Value.class))) {
                field.access &= ~Opcodes.ACC_FINAL;
            }
        }
    }
}
