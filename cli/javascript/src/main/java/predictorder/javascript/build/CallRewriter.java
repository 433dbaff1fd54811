package predictorder.javascript.build;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.CastNumberInstruction;
import org.teavm.model.instructions.InvocationType;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.NumericOperandType;
import predictorder.javascript.patch.Casts;
import predictorder.javascript.patch.Patches;
import predictorder.javascript.patch.Replaces;

/** Sends calls to their {@link Patches}, and casts of doubles to {@link Casts}. */
final class CallRewriter implements ClassHolderTransformer {
    private static final Map<NumericOperandType, MethodReference> CASTS = Map.of(
            NumericOperandType.INT, new MethodReference(Casts.class, "toInt", double.class, int.class),
            NumericOperandType.LONG, new MethodReference(Casts.class, "toLong", double.class, long.class),
            NumericOperandType.FLOAT, new MethodReference(Casts.class, "toFloat", double.class, float.class));

    /** The types of a call's parameters start with its receiver, if it has one. */
    private record Call(String owner, String name, List<ValueType> parameters) {}

    private final Map<Call, MethodReference> patches = new HashMap<>();

    CallRewriter() {
        for (Class<?> holder : Patches.ALL) {
            for (Method patch : holder.getMethods()) {
                Replaces replaces = patch.getAnnotation(Replaces.class);
                if (replaces != null) {
                    MethodReference method = referenceTo(patch);
                    patches.put(
                            new Call(replaces.value().getName(), patch.getName(), List.of(method.getParameterTypes())),
                            method);
                }
            }
        }
    }

    private static MethodReference referenceTo(Method patch) {
        ValueType[] signature = Stream.concat(
                        Arrays.stream(patch.getParameterTypes()), Stream.of(patch.getReturnType()))
                .map(StandIns::compiledType)
                .toArray(ValueType[]::new);
        return new MethodReference(StandIns.compiledName(patch.getDeclaringClass()), patch.getName(), signature);
    }

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        String name = type.getName();
        if (name.startsWith(Casts.class.getPackageName()) || name.startsWith("org.teavm.")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() == null) {
                continue;
            }
            for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                for (Instruction step : block) {
                    patch(step, name.startsWith("java."));
                }
            }
        }
    }

    private void patch(Instruction step, boolean inJdk) {
        if (step instanceof InvokeInstruction call) {
            MethodReference called = call.getMethod();
            List<ValueType> parameters = new ArrayList<>(Arrays.asList(called.getParameterTypes()));
            List<Variable> arguments = new ArrayList<>(call.getArguments());
            if (call.getInstance() != null) {
                parameters.add(0, ValueType.object(called.getClassName()));
                arguments.add(0, call.getInstance());
            }
            if (called.getClassName().equals(Character.class.getName())
                    && called.getName().startsWith("is")) {
                // A test of a char is that of its code point.
                parameters.replaceAll(type -> type.equals(ValueType.CHARACTER) ? ValueType.INTEGER : type);
            }
            MethodReference patch = patches.get(new Call(called.getClassName(), called.getName(), parameters));
            if (patch != null) {
                replace(step, patch, call.getReceiver(), arguments);
            }
        } else if (step instanceof CastNumberInstruction cast
                && !inJdk
                && !isWhole(cast.getSourceType())
                && CASTS.containsKey(cast.getTargetType())) {
            replace(
                    step,
                    Objects.requireNonNull(CASTS.get(cast.getTargetType())),
                    cast.getReceiver(),
                    List.of(cast.getValue()));
        }
    }

    private static boolean isWhole(NumericOperandType type) {
        return type == NumericOperandType.INT || type == NumericOperandType.LONG;
    }

    static void replace(Instruction step, MethodReference method, @Nullable Variable result, List<Variable> arguments) {
        InvokeInstruction call = new InvokeInstruction();
        call.setType(InvocationType.SPECIAL);
        call.setMethod(method);
        call.setArguments(arguments.toArray(Variable[]::new));
        call.setReceiver(result);
        call.setLocation(step.getLocation());
        step.replace(call);
    }
}
