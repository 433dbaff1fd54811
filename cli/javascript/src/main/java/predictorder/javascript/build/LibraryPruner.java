package predictorder.javascript.build;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.teavm.model.BasicBlock;
import org.teavm.model.ClassHierarchy;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.Instruction;
import org.teavm.model.MethodHolder;
import org.teavm.model.MethodReference;
import org.teavm.model.ValueType;
import org.teavm.model.Variable;
import org.teavm.model.instructions.ClassConstantInstruction;
import org.teavm.model.instructions.ConstructInstruction;
import org.teavm.model.instructions.GetFieldInstruction;
import org.teavm.model.instructions.InvokeInstruction;
import org.teavm.model.instructions.StringConstantInstruction;
import predictorder.javascript.patch.Failures;

/**
 * Libraries mention much that we never use. Where one calls something that TeaVM lacks, or a part named here, the call
 * fails if it is ever reached. The same call in our own code fails the build.
 */
final class LibraryPruner implements ClassHolderTransformer {
    private static final MethodReference ABSENT =
            new MethodReference(Failures.class, "absent", String.class, Object.class);

    private static final Pattern UNUSED = Pattern.compile(String.join(
            "|",
            // TeaVM follows a reflective call into every class, which takes longer than anyone would wait.
            "java.lang.Class.(forName|newInstance|get(Declared)?(Field|Methods?|Constructors?)|getFields)",
            "java.lang.Class.(.*Annotation.*|getGeneric.*|getTypeParameters)",
            "java.lang.reflect.(Method|Constructor|Proxy)\\..*",
            // These are large, mostly for their data.
            "java.util.(ServiceLoader|ResourceBundle|Scanner|Calendar|TimeZone|Currency|Formatter)\\..*",
            "java.io.PrintStream.format",
            "java.time\\..*",
            "java.util.zip\\..*",
            "java.text.\\w*Format\\..*",
            "java.net.(URL|URI)\\..*",
            "com.fasterxml.jackson.core.(internal|io.schubfach)\\..*",
            "com.fasterxml.jackson.databind.(node.InternalNodeMapper|SerializerProvider)\\..*",
            "picocli.CommandLine.Model.CommandReflection.(?!extractCommandSpec).*"));

    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        if (type.getName().matches("(predictorder|javax?|org.teavm|org.threeten)\\..*")) {
            return;
        }
        for (MethodHolder method : type.getMethods()) {
            if (method.getProgram() != null) {
                for (BasicBlock block : method.getProgram().getBasicBlocks()) {
                    for (Instruction step : block) {
                        prune(step, context.getHierarchy());
                    }
                }
            }
        }
    }

    private static void prune(Instruction step, ClassHierarchy known) {
        if (step instanceof InvokeInstruction call
                && canBeLookedUp(call.getMethod().getClassName())
                && (UNUSED.matcher(nameOf(call)).matches() || known.resolve(call.getMethod()) == null)) {
            failThere(step, nameOf(call), call.getReceiver());
        } else if (step instanceof GetFieldInstruction read
                && canBeLookedUp(read.getField().getClassName())
                && known.getClassSource().resolve(read.getField()) == null
                && !read.getField().getClassName().equals("java.lang.System")) {
            failThere(step, read.getField().toString(), read.getReceiver());
        } else if (step instanceof ConstructInstruction creation && isAbsent(creation.getType(), known)) {
            failThere(step, creation.getType(), creation.getReceiver());
        } else if (step instanceof ClassConstantInstruction constant
                && constant.getConstant() instanceof ValueType.Object named
                && isAbsent(named.getClassName(), known)) {
            // Tables by class, such as picocli's converters, may name a class of which no object exists.
            constant.setConstant(ValueType.parse(Failures.class));
        }
    }

    /** TeaVM's own classes for lambdas are not yet known while their makers are read. */
    private static boolean canBeLookedUp(String className) {
        return !className.contains("$lambda$");
    }

    private static boolean isAbsent(String className, ClassHierarchy known) {
        return canBeLookedUp(className) && known.getClassSource().get(className) == null;
    }

    private static void failThere(Instruction step, String what, @Nullable Variable result) {
        StringConstantInstruction text = new StringConstantInstruction();
        text.setConstant(what);
        text.setReceiver(step.getProgram().createVariable());
        step.insertPrevious(text);
        CallRewriter.replace(step, ABSENT, result, List.of(text.getReceiver()));
    }

    private static String nameOf(InvokeInstruction call) {
        return call.getMethod().getClassName() + "." + call.getMethod().getName();
    }
}
