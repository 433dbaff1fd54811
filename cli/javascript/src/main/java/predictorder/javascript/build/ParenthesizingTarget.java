package predictorder.javascript.build;

import java.util.BitSet;
import java.util.Set;
import org.teavm.backend.javascript.JavaScriptTarget;
import org.teavm.backend.javascript.TeaVMJavaScriptHost;
import org.teavm.model.BasicBlock;
import org.teavm.model.Instruction;
import org.teavm.model.MethodReader;
import org.teavm.model.Program;
import org.teavm.model.Variable;
import org.teavm.model.instructions.AssignInstruction;
import org.teavm.model.instructions.BinaryInstruction;
import org.teavm.model.instructions.BinaryOperation;
import org.teavm.model.instructions.NegateInstruction;
import org.teavm.model.instructions.NumericOperandType;

/**
 * TeaVM writes {@code a + (b - c)} and {@code a * (b / c)} without their parentheses, which changes how doubles round.
 * It keeps them in {@code a + - -(b - c)}, and to negate twice is exact. The interface is named again because TeaVM's
 * plugins look only at those of the class itself.
 */
final class ParenthesizingTarget extends JavaScriptTarget implements TeaVMJavaScriptHost {
    private static final Set<BinaryOperation> REGROUPED =
            Set.of(BinaryOperation.ADD, BinaryOperation.MULTIPLY, BinaryOperation.MODULO);

    @Override
    public void afterOptimizations(Program program, MethodReader method) {
        super.afterOptimizations(program, method);
        BitSet compound = compoundVariables(program);
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction step : block) {
                if (step instanceof BinaryInstruction use
                        && use.getOperandType() == NumericOperandType.DOUBLE
                        && REGROUPED.contains(use.getOperation())
                        && compound.get(use.getSecondOperand().getIndex())) {
                    use.setSecondOperand(negatedBefore(use, negatedBefore(use, use.getSecondOperand())));
                }
            }
        }
    }

    /** Those that the script may spell out as an operation where they are used. */
    private static BitSet compoundVariables(Program program) {
        BitSet compound = new BitSet();
        for (BasicBlock block : program.getBasicBlocks()) {
            for (Instruction step : block) {
                if (step instanceof BinaryInstruction operation) {
                    compound.set(operation.getReceiver().getIndex());
                } else if (step instanceof AssignInstruction copy) {
                    compound.set(copy.getReceiver().getIndex());
                }
            }
        }
        return compound;
    }

    private static Variable negatedBefore(Instruction use, Variable operand) {
        NegateInstruction negation = new NegateInstruction(NumericOperandType.DOUBLE);
        negation.setOperand(operand);
        negation.setReceiver(use.getProgram().createVariable());
        negation.setLocation(use.getLocation());
        use.insertPrevious(negation);
        return negation.getReceiver();
    }
}
