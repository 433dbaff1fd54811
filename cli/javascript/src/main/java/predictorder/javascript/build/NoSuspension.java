package predictorder.javascript.build;

import org.teavm.interop.Async;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.instructions.MonitorEnterInstruction;
import org.teavm.model.instructions.MonitorExitInstruction;

/**
 * Removes locks, and makes waiting an error. If any method could wait, TeaVM would compile all its callers as state
 * machines, which triples their size.
 */
final class NoSuspension implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            method.getModifiers().remove(ElementModifier.SYNCHRONIZED);
            if (method.getAnnotations().get(Async.class.getName()) != null) {
                method.getAnnotations().remove(Async.class.getName());
                method.getModifiers().remove(ElementModifier.NATIVE);
                ProgramEmitter.create(method, context.getHierarchy())
                        .construct(UnsupportedOperationException.class)
                        .raise();
            } else if (method.getProgram() != null) {
                method.getProgram().getBasicBlocks().forEach(NoSuspension::removeLocks);
            }
        }
    }

    private static void removeLocks(BasicBlock block) {
        for (Instruction step : block) {
            if (step instanceof MonitorEnterInstruction || step instanceof MonitorExitInstruction) {
                step.delete();
            }
        }
    }
}
