package predictorder.javascript.build;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.backend.javascript.codegen.SourceWriter;
import org.teavm.backend.javascript.rendering.RenderingManager;
import org.teavm.dependency.AbstractDependencyListener;
import org.teavm.dependency.DependencyAgent;
import org.teavm.model.MethodReference;
import org.teavm.vm.BuildTarget;
import org.teavm.vm.spi.RendererListener;
import predictorder.javascript.patch.Failures;

/** Changes two functions of TeaVM's runtime: how an exception is thrown, and what an engine's error is caught as. */
final class ExceptionRuntime implements RendererListener {
    private static final MethodReference FROM_ENGINE =
            new MethodReference(Failures.class, "fromEngine", String.class, Throwable.class);

    private @Nullable SourceWriter writer;

    /** Keeps the Java method that the runtime is made to call. */
    static final class Uses extends AbstractDependencyListener {
        @Override
        public void started(DependencyAgent agent) {
            agent.linkMethod(FROM_ENGINE).propagate(1, String.class).use();
        }
    }

    @Override
    public void begin(RenderingManager rendering, BuildTarget target) {
        writer = rendering.getWriter();
    }

    @Override
    public void complete() {
        SourceWriter out = Objects.requireNonNull(writer);
        out.appendFunction("$rt_createException")
                .append("=")
                .appendMethod(FROM_ENGINE)
                .append(";");
        // Every `throw` of an analyzed program is a Java exception, so none may pay for a stack trace.
        out.appendFunction("$rt_fillNativeException")
                .append("=e=>{e.$jsException={[")
                .appendFunction("$rt_javaExceptionProp")
                .append("]:e}};")
                .newLine();
    }
}
