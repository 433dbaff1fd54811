package predictorder.cli.packaging;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

class ConcatenationsTest {
    /** Our own classes are compiled without such sites, so this one is made by hand. */
    @Test
    void operandsAndConstantsAreJoinedInTheOrderOfTheRecipe() throws ReflectiveOperationException {
        ClassNode type = new ClassNode();
        type.visit(Opcodes.V17, 0, "predictorder/cli/packaging/Joined", null, "java/lang/Object", null);
        MethodType operands = MethodType.methodType(String.class, List.class, char.class, long.class, short.class);
        String recipe = "<\u0001\u0001 and \u0002\u0001, \u0001";
        MethodInsnNode call = Concatenations.writeOut(
                type, new InvokeDynamicInsnNode("", operands.toMethodDescriptorString(), null, recipe, "\u0001"));
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);

        var method = MethodHandles.lookup()
                .defineClass(writer.toByteArray())
                .getDeclaredMethod(call.name, operands.parameterArray());
        method.setAccessible(true);

        assertEquals("<nulla and \u00015, 7", method.invoke(null, null, 'a', 5L, (short) 7));
    }
}
