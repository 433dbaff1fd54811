package predictorder.cli.packaging;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** Writes out the {@code +} of strings in a library's classes. A cold JVM takes 15 ms to link the first of them. */
final class Concatenations {
    private static final Type BUILDER = Type.getType(StringBuilder.class);
    private static final Type OBJECT = Type.getType(Object.class);

    /** What stands in a recipe for the next operand, and for the next constant. */
    private static final String OPERAND = "\u0001";

    private static final String CONSTANT = "\u0002";

    private Concatenations() {}

    /** Adds a method to the class that does what the site does, and returns the call of it. */
    static MethodInsnNode writeOut(ClassNode type, InvokeDynamicInsnNode site) {
        Method method = new Method("concatenate$" + type.methods.size(), site.desc);
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        GeneratorAdapter code = new GeneratorAdapter(access, method, null, null, type);
        code.newInstance(BUILDER);
        code.dup();
        code.invokeConstructor(BUILDER, Method.getMethod("void <init>()"));
        int operands = 0;
        int constants = 0;
        for (String part : site.bsmArgs[0].toString().split("(?=[\u0001\u0002])|(?<=[\u0001\u0002])", -1)) {
            Type appended = OBJECT;
            if (part.equals(OPERAND)) {
                appended = parameterFor(method.getArgumentTypes()[operands]);
                code.loadArg(operands++);
            } else {
                code.push(part.equals(CONSTANT) ? site.bsmArgs[++constants].toString() : part);
            }
            code.invokeVirtual(BUILDER, new Method("append", BUILDER, new Type[] {appended}));
        }
        code.invokeVirtual(BUILDER, Method.getMethod("String toString()"));
        code.returnValue();
        code.endMethod();
        boolean isInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        return new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, method.getName(), site.desc, isInterface);
    }

    private static Type parameterFor(Type operand) {
        return switch (operand.getSort()) {
            case Type.OBJECT, Type.ARRAY -> OBJECT;
            case Type.BYTE, Type.SHORT -> Type.INT_TYPE;
            default -> operand;
        };
    }
}
