package predictorder.cli.packaging;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Writes out a record's {@code equals} and {@code hashCode}. A cold JVM takes 20 ms to link the first of them. */
final class RecordMethods {
    private static final String OBJECT = "Ljava/lang/Object;";

    /** For each primitive, the class whose {@code compare} and {@code hashCode} the JDK's own methods use. */
    private static final Map<String, String> WRAPPERS = Map.of(
            "Z",
            "Boolean",
            "B",
            "Byte",
            "C",
            "Character",
            "S",
            "Short",
            "I",
            "Integer",
            "J",
            "Long",
            "F",
            "Float",
            "D",
            "Double");

    private RecordMethods() {}

    /** Replaces the body of the method, if this call is all that the compiler has put there. */
    static void writeOut(String record, MethodNode method, InvokeDynamicInsnNode site) {
        if (!site.bsm.getOwner().equals("java/lang/runtime/ObjectMethods") || site.name.equals("toString")) {
            return;
        }
        // The record's class and the names of its components come before the fields.
        List<Handle> fields =
                List.of(site.bsmArgs).stream().skip(2).map(Handle.class::cast).toList();
        method.instructions.clear();
        method.localVariables = null;
        if (site.name.equals("equals")) {
            writeEquals(record, fields, method);
        } else {
            writeHashCode(fields, method);
        }
    }

    private static void writeEquals(String record, List<Handle> fields, MethodNode code) {
        Label differs = new Label();
        code.visitVarInsn(Opcodes.ALOAD, 1);
        code.visitTypeInsn(Opcodes.INSTANCEOF, record);
        code.visitJumpInsn(Opcodes.IFEQ, differs);
        for (Handle field : fields) {
            read(0, field, code);
            read(1, field, code);
            boolean isPrimitive = WRAPPERS.containsKey(field.getDesc());
            call(field, isPrimitive ? "compare" : "equals", 2, isPrimitive ? "I" : "Z", code);
            code.visitJumpInsn(isPrimitive ? Opcodes.IFNE : Opcodes.IFEQ, differs);
        }
        code.visitInsn(Opcodes.ICONST_1);
        code.visitInsn(Opcodes.IRETURN);
        code.visitLabel(differs);
        code.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        code.visitInsn(Opcodes.ICONST_0);
        code.visitInsn(Opcodes.IRETURN);
    }

    private static void writeHashCode(List<Handle> fields, MethodNode code) {
        code.visitInsn(Opcodes.ICONST_0);
        for (Handle field : fields) {
            code.visitIntInsn(Opcodes.BIPUSH, 31);
            code.visitInsn(Opcodes.IMUL);
            read(0, field, code);
            call(field, "hashCode", 1, "I", code);
            code.visitInsn(Opcodes.IADD);
        }
        code.visitInsn(Opcodes.IRETURN);
    }

    private static void read(int variable, Handle field, MethodNode code) {
        code.visitVarInsn(Opcodes.ALOAD, variable);
        code.visitTypeInsn(Opcodes.CHECKCAST, field.getOwner());
        code.visitFieldInsn(Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc());
    }

    /** Calls a static method of the field's wrapper class, or of {@link Objects}. */
    private static void call(Handle field, String name, int operands, String result, MethodNode code) {
        String wrapper = WRAPPERS.get(field.getDesc());
        String descriptor = "(" + (wrapper == null ? OBJECT : field.getDesc()).repeat(operands) + ")" + result;
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                wrapper == null ? "java/util/Objects" : "java/lang/" + wrapper,
                name,
                descriptor,
                false);
    }
}
