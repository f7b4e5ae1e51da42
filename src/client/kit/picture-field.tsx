import './picture-field.css';
import { ImagePlus } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { isWholePicture, type Picture } from '../../engine/pictures.ts';
import { Button } from './button.tsx';
import { pictureFrom } from './picture-file.ts';

const USUAL_SIDE = 2400;

interface PictureFieldProps {
  label: string;
  value: Picture | undefined;
  onChange(picture: Picture | undefined): void;
  /** A picture with a longer side than this, in pixels, is scaled down. */
  side?: number;
  /** It can be changed, and not removed. */
  required?: boolean;
}

export function PictureField({ label, value, onChange, side = USUAL_SIDE, required }: PictureFieldProps): ReactNode {
  const [problem, setProblem] = useState<string>();
  const choose = ({ target }: ChangeEvent<HTMLInputElement>): void => {
    const file = target.files?.[0];
    // So that the same file can be chosen again once it is mended.
    target.value = '';
    setProblem(undefined);
    if (file) pictureFrom(file, side).then(onChange, (error: Error) => setProblem(error.message));
  };
  return (
    <div className="picture-field">
      {isWholePicture(value) && <img src={value} alt="" />}
      <label className="button">
        <ImagePlus size={18} /> {value ? 'Change picture' : 'Choose a picture'}
        <input
          type="file"
          className="visually-hidden"
          aria-label={`${label}: ${value ? 'change picture' : 'choose a picture'}`}
          accept="image/png,image/jpeg,image/webp"
          onChange={choose}
        />
      </label>
      {value && !required && (
        <Button tone="quiet" aria-label={`${label}: remove picture`} onClick={() => onChange(undefined)}>
          Remove picture
        </Button>
      )}
      <small className="muted">PNG, JPEG or WebP. Larger than {side} pixels a side, it is scaled down.</small>
      {problem && (
        <p className="error" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}
