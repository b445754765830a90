/**
 * The law kit, for other people's jqwik suites: interfaces whose default methods are the tests, generators of inputs,
 * and AssertJ assertions. It is all of this module that needs those two libraries.
 *
 * <p>A test class gives a subject and its inputs. A later release may add laws, as default methods, that every sound
 * subject keeps.
 */
@NullMarked
package dev.gramian.verification.laws;

import org.jspecify.annotations.NullMarked;
