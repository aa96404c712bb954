// Next runs this on every page, before React takes it over.
import { supplySubmitter } from './app/_site/browser/submitter';
import { surviveTranslation } from './app/_site/browser/translated-text';

supplySubmitter();
surviveTranslation();
