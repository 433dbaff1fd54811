/** The page that steps through a prediction. Its markup, style and script are the resources in stepper/. */
@NullMarked
package predictorder.cli.html;

import org.jspecify.annotations.NullMarked;
