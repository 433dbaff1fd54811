package predictorder.cli.packaging;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Stops the parser from noting which scopes use each name. Only Graal's engine reads that, and it is a tenth of a parse. */
final class EngineNotes {
    private EngineNotes() {}

    static void dropFrom(ClassNode type, MethodNode method) {
        if (type.name.equals("com/oracle/js/parser/ir/Scope") && method.name.equals("addIdentifierReference")) {
            method.instructions.clear();
            method.localVariables = null;
            method.instructions.add(new InsnNode(Opcodes.RETURN));
        }
    }
}
